#map = affine_map<(d0) -> (d0 + 2, 5)>
#set = affine_set<(d0, d1, d2) : (d1 >= 0, d2 - 4 >= 0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-loop-unroll{unroll-factor=-1 unroll-full-threshold=5})",
    "func.func(affine-loop-fusion)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xi32>, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg2 = 0 to 5 {
      affine.for %arg3 = 0 to min #map(%c0) {
        %0 = affine.if #set(%arg2, %c0, %c0) -> i32 {
          %1 = affine.load %arg0[%c0, %c0 mod 3] : memref<2x2xi32>
          %2 = affine.load %arg1[1, %c0 + 1] : memref<2x2xi32>
          %3 = arith.addi %1, %2 : i32
          affine.yield %3 : i32
        } else {
          affine.yield %c1_i32 : i32
        }
        affine.store %0, %arg1[%c0 + 1, %c0 + 1] : memref<2x2xi32>
      }
      affine.for %arg3 = 0 to 5 {
        affine.store %c1_i32, %arg0[%c0, %c0] : memref<2x2xi32>
      }
    }
    return
  }
}
