#map = affine_map<(d0) -> (d0)>
#set = affine_set<(d0, d1, d2) : (d1 mod 2 == 0, -d1 + 2 == 0)>
#set1 = affine_set<(d0) : (-d0 + 1 == 0, -d0 + 3 == 0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-affine-loop-unswitch)",
    "func.func(affine-scalrep)",
    "func.func(affine-loop-fusion)",
    "canonicalize{region-simplify=disabled}",
    "func.func(affine-loop-unroll{unroll-factor=-1})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 1.0, 8.0, -5.0, 0xFFF0000000000000, -2.0, 1.00390625, -7.0, 3.0e+09>},
    {argument = 1, values = array<f64: -2.0, -5.0, -0.25, -7.300000190734863, -0.5, 0x7FF8000000000000, -7.0, -2.0>},
    {argument = 2, values = array<f64: -1.0, -3.0, -5.0, 0.0, 0x7FF8000000000000, 9999999980506447872.0, -3.0, -5.0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 0
} {
  func.func @kernel(%arg0: memref<8xf32>, %arg1: memref<8xf32>, %arg2: memref<8xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
    %cst_0 = arith.constant 2.000000e+00 : f32
    %cst_1 = arith.constant 3.000000e+00 : f32
    affine.for %arg3 = 0 to 4 {
      affine.for %arg4 = #map(%arg3) to 4 {
        %0 = affine.vector_load %arg2[%arg3 + %arg4] : memref<8xf32>, vector<2xf32>
        %1 = arith.maximumf %0, %cst : vector<2xf32>
        affine.vector_store %1, %arg0[%arg4] : memref<8xf32>, vector<2xf32>
      }
    }
    affine.for %arg3 = 0 to 4 {
      affine.for %arg4 = 0 to 4 {
        affine.for %arg5 = 0 to 4 {
          affine.if #set(%arg3, %arg4, %arg5) {
            %0 = affine.load %arg2[0] : memref<8xf32>
            %1 = affine.load %arg0[0] : memref<8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %arg1[%arg5 + 2] : memref<8xf32>
          }
        }
      }
    }
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg2[%arg3] : memref<8xf32>
      %1 = arith.addf %0, %cst_0 : f32
      affine.store %1, %arg0[%arg3] : memref<8xf32>
      %2 = affine.load %arg0[%arg3] : memref<8xf32>
      %3 = arith.addf %2, %cst_1 : f32
      affine.store %3, %arg1[%arg3] : memref<8xf32>
      %4 = affine.if #set1(%arg3) -> f32 {
        %5 = affine.load %arg1[%arg3] : memref<8xf32>
        %6 = arith.addf %5, %cst_1 : f32
        affine.yield %6 : f32
      } else {
        %5 = affine.load %arg1[%arg3 + 2] : memref<8xf32>
        %6 = affine.load %arg1[%arg3] : memref<8xf32>
        %7 = arith.subf %5, %6 : f32
        affine.yield %7 : f32
      }
      affine.store %4, %arg1[%arg3] : memref<8xf32>
    }
    return
  }
}
