// --seed 2 --index 1 --generator nests --target host
#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(tilefuzz-fuse-slices)",
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops}",
    "buffer-deallocation-pipeline",
    "func.func(tilefuzz-fuse-buffers{tile-sizes=2,0,0 loop-type=for})",
    "func.func(tilefuzz-promote-views)",
    "func.func(tilefuzz-hoist-buffers)",
    "func.func(tilefuzz-vectorize{scalable=false})",
    "func.func(tilefuzz-hoist-accumulators)"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 64, 3>, values = array<i64: 2, -2, -4, -1, 9, -3, -3, 4, 7, 8, 4, -4, -8, -4, -5, 5, -6, -4, 2, -1, 7, 1, 6, 5, 3, 3, 5, 9, 6, 8, -9, -3, 2, 1, 1, 3, -7, 2, 1, -3, -8, 4, 6, 9, 1, -1, -1, 9, 7, 8, -3, -6, 5, 1, 1, -1, 2, -2, 7, -8, -9>},
    {argument = 1, shape = array<i64: 2, 3>, values = array<i64: -1, 3, 6, -5, 8, -4>},
    {argument = 2, shape = array<i64: 7>, values = array<i64: 1, -6, 7, 4, -4, -3, -6>},
    {argument = 3, values = array<i64: 2>}],
  tilefuzz.target = "host",
  tilefuzz.opt_level = 1,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.token = "tf3.nests.pipeline.host.2.1.wsme-frame-vl-above-svl.b2aa2085",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
  func.func @kernel(%arg0: tensor<?x3xf32>, %arg1: tensor<?x3xf32>, %arg2: tensor<?xf32>, %arg3: index) -> (tensor<3x?xf32>, tensor<?xf32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -1.300000e+01 : f32
    %c1 = arith.constant 1 : index
    %cst_1 = arith.constant dense<31> : vector<3xi32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x3xf32>
    %dim_2 = tensor.dim %arg1, %c0 : tensor<?x3xf32>
    %dim_3 = tensor.dim %arg2, %c0 : tensor<?xf32>
    %0 = tensor.empty(%dim) : tensor<3x?xf32>
    %transposed = linalg.transpose ins(%arg0 : tensor<?x3xf32>) outs(%0 : tensor<3x?xf32>) permutation = [1, 0] 
    %1 = tensor.empty(%dim_2) : tensor<?x3xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?x3xf32>) outs(%1 : tensor<?x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %7 = arith.mulf %in, %in : f32
      %8 = arith.negf %7 : f32
      linalg.yield %8 : f32
    } -> tensor<?x3xf32>
    %3 = vector.create_mask %c2 : vector<3xi1>
    %4 = scf.for %arg4 = %c0 to %arg3 step %c1 iter_args(%arg5 = %arg2) -> (tensor<?xf32>) {
      %extracted_slice = tensor.extract_slice %arg5[1] [5] [1] : tensor<?xf32> to tensor<5xf32>
      %7 = vector.transfer_read %2[%arg4, %c0], %cst {in_bounds = [true]} : tensor<?x3xf32>, vector<3xf32>
      %8 = vector.mask %3 { vector.transfer_read %extracted_slice[%c0], %cst_0 {in_bounds = [true]} : tensor<5xf32>, vector<3xf32> } : vector<3xi1> -> vector<3xf32>
      %9 = arith.addf %8, %7 : vector<3xf32>
      %10 = vector.shuffle %9, %9 [1, 2, 0] : vector<3xf32>, vector<3xf32>
      %11 = vector.transfer_read %arg2[%c1], %cst : tensor<?xf32>, vector<3xf32>
      %12 = arith.fptosi %11 : vector<3xf32> to vector<3xi32>
      %13 = arith.remsi %12, %cst_1 : vector<3xi32>
      %14 = arith.sitofp %13 : vector<3xi32> to vector<3xf32>
      %15 = arith.addf %10, %14 : vector<3xf32>
      %16 = arith.addi %c0, %c1 : index
      %17 = vector.mask %3 { vector.transfer_write %15, %extracted_slice[%16] {in_bounds = [true]} : vector<3xf32>, tensor<5xf32> } : vector<3xi1> -> tensor<5xf32>
      %inserted_slice = tensor.insert_slice %17 into %arg5[1] [5] [1] : tensor<5xf32> into tensor<?xf32>
      scf.yield %inserted_slice : tensor<?xf32>
    }
    %5 = tensor.empty(%dim_3) : tensor<?xf32>
    %mapped = linalg.map ins(%4 : tensor<?xf32>) outs(%5 : tensor<?xf32>)
      (%in: f32, %init: f32) {
        linalg.yield %in : f32
      }
    %6 = tensor.empty(%dim_3) : tensor<?xf32>
    %mapped_4 = linalg.map ins(%mapped : tensor<?xf32>) outs(%6 : tensor<?xf32>)
      (%in: f32, %init: f32) {
        linalg.yield %in : f32
      }
    return %transposed, %mapped_4 : tensor<3x?xf32>, tensor<?xf32>
  }
}
