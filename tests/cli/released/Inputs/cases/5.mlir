// --seed 5 --index 0 --known own.yaml --replace tilefuzz-vectorize=canonicalize
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops}",
    "buffer-deallocation-pipeline",
    "func.func(tilefuzz-fuse-buffers{tile-sizes=64,3 loop-type=for})",
    "func.func(tilefuzz-promote-views)",
    "func.func(tilefuzz-hoist-buffers)",
    "canonicalize",
    "func.func(tilefuzz-hoist-accumulators)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -1, -6, 7, -7, 9, 5, -5, 8, 8, 8, -7, 5, 6, -3, -7, -3, -2, -9, 2, 5, -1, 2, -5, 1, 6, 5, -8, 1, 4, 9, 4, 6, -5, -5, 1, 2, -1, -7, -2, 2, -6, -3, -5, 9, 3, 8, -2, 2, -6, -3, -7, -2, -7>},
    {argument = 1, values = array<i64: -16, -45, -5, 98, 78, -93, 24, -23, -55, -54, -16, -17, 45, 26, 35, -42, -13, 48, 100, -40, 94, 68, 89, 78, 52, -62, 2, -9, 98, -30, 46, 62, -88, 32, 12, -66, -6, 97, -90, -81, 5, 87, -10, 64, -76, 89, -14, 97, 93, -31, -89, -89, 92, 95, -93, 89, -78, 28, 63, -29, -36, -18, 7, 60, 89, 65, 87, -34, -15, 1, 57>},
    {argument = 2, values = array<i64: -4, -5, -5, -3, -3, 2, -3, 4, 5, 2, 3, -2, 1, 4, -5, 5, 3, -1, 4, -3, 1, -4, 1, 4, 5, -4, -3, 1, -2, -2, 2, 3, -2, 3, 2, 2, -5, -1, -4, -3, -3, 5, -1, 4, -4, -1, 5, 5, -5, -1, -2, -4, -3>},
    {argument = 3, values = array<i64: 3, -3, 3, 4, 3, -4, -5, 3, 3, 1, -5, -5, 4, -1, -2, 1, -5, 2, 5, -1, 5, -4, -2, -1, -1, -4, -5, 3, -4, 1, -3, -1, 1, 3, -5, -1, -4, -2, 2, 1, -3, 1, 3, -2, 1, -4, 4, 3, 5, -1, -2, -1, -4, -4, -3, -5, -1, 3, 1>},
    {argument = 4, values = array<i64: -1, -2, -7, -4, -6, 3, 6, -4, -4, -7, 4, 1, 7, -7, -2, 9, -7, -1, -6, -6, 4, -7, 5, 5, -9, -8, 2, -7, 4, -8, -4, 7, 1, -6, -3, 9>},
    {argument = 5, values = array<i64: 4>},
    {argument = 6, values = array<i64: -5, -1, 4, -2, 3, 1, -3, -5, -2, 1, -1, -5, 1, -3, -2, 3, -5, 2, -5, -4, 2, -3, -1, 4, 4, 1, -5, 4, -1, 5, -1, -4, 4, -4, -4, -2, -5, 1, 4, -1, -1, 3, -3, -1, -4, 3, 1, 1, 5, 2, 1, 2, -1>},
    {argument = 7, values = array<i64: 1, 2, -5, -1, -1, 3, -4, 2, -5, -4, -3, -2, -3, 4, 2, -2, -1, 2, -1, -5, 3, -5, -3, -1, 1, -5, -2, -4, 4, -4, -2, 2, 4, -1, 1, -3, -1, 3, -1, -4, -4, -1, 1, 1, 3, 3, 5, 1, 1, -3, 3, -2, 2, -3, -4, 5, -2, -5, -1, -3, 2, 5, 1, -3, -5, -1, 4, -5, -2, -3, 5, -5, -4, 4, -3, 1, -5, -1, 4, 1, 1, 1, -1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 1024},
    {svl = 256, vl = 1024}],
  tilefuzz.opt_level = 1,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-enable-misched=false"],
  tilefuzz.token = "tf3.chains+nests.pipeline.sme.xeyJhdCI6W3siYXQiOiJ0aWxlZnV6ei12ZWN0b3JpemUiLCJkbyI6W3sicCI6ImNhbm9uaWNhbGl6ZSJ9XSwicmUiOnRydWV9XX0.5.0.wsme-frame-vl-above-svl+own-workaround.c3d84dcf",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "own-workaround"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
  func.func @kernel(%arg0: tensor<8x30xf32>, %arg1: tensor<4x33xf32>, %arg2: tensor<15x33xf32>, %arg3: tensor<4x16xf32>, %arg4: tensor<2x18xf32>, %arg5: index, %arg6: tensor<18x65xf32>, %arg7: tensor<65x2xf32>) -> (tensor<15x33xf32>, tensor<65x2xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %c10 = arith.constant 10 : index
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant -1.300000e+01 : f32
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[1, 1] [4, 15] [2, 2] : tensor<8x30xf32> to tensor<4x15xf32>
    %0 = linalg.fill ins(%cst : f32) outs(%arg2 : tensor<15x33xf32>) -> tensor<15x33xf32>
    %1 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%extracted_slice, %arg1 : tensor<4x15xf32>, tensor<4x33xf32>) outs(%0 : tensor<15x33xf32>) -> tensor<15x33xf32>
    %2 = vector.create_mask %c10 : vector<16xi1>
    %extracted_slice_1 = tensor.extract_slice %arg4[0, 2] [1, 16] [1, 1] : tensor<2x18xf32> to tensor<16xf32>
    %3 = scf.for %arg8 = %c0 to %arg5 step %c1 iter_args(%arg9 = %extracted_slice_1) -> (tensor<16xf32>) {
      %5 = vector.transfer_read %arg3[%arg8, %c0], %cst {in_bounds = [true]} : tensor<4x16xf32>, vector<16xf32>
      %6 = vector.mask %2 { vector.transfer_read %arg9[%c0], %cst_0 {in_bounds = [true]} : tensor<16xf32>, vector<16xf32> } : vector<16xi1> -> vector<16xf32>
      %7 = arith.addf %6, %5 : vector<16xf32>
      %8 = vector.mask %2 { vector.transfer_write %7, %arg9[%c0] {in_bounds = [true]} : vector<16xf32>, tensor<16xf32> } : vector<16xi1> -> tensor<16xf32>
      scf.yield %8 : tensor<16xf32>
    }
    %inserted_slice = tensor.insert_slice %3 into %arg4[0, 2] [1, 16] [1, 1] : tensor<16xf32> into tensor<2x18xf32>
    %4 = linalg.matmul indexing_maps = [#map, #map3, #map2] ins(%arg6, %inserted_slice : tensor<18x65xf32>, tensor<2x18xf32>) outs(%arg7 : tensor<65x2xf32>) -> tensor<65x2xf32>
    return %1, %4 : tensor<15x33xf32>, tensor<65x2xf32>
  }
}
