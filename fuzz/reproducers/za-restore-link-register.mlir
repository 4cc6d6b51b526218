#map = affine_map<(d0) -> (-d0 + 3, 2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}",
    "buffer-deallocation-pipeline",
    "func.func(tilefuzz-vectorize)"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 3, 3, 3>, values = array<i64: 1>},
    {argument = 1, shape = array<i64: 3, 3, 3>, values = array<i64: 1>},
    {argument = 2, shape = array<i64: 3, 3, 3>, values = array<i64: 1>},
    {argument = 3, shape = array<i64: 3, 1, 3>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"]
} {
  func.func @kernel(%arg0: tensor<?x3x3xf32>, %arg1: tensor<?x3x?xf32>, %arg2: tensor<?x3x?xf32>, %arg3: tensor<?x1x3xf32>) -> tensor<?x3x?xf32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x3xf32>
    %dim_0 = tensor.dim %arg1, %c0 : tensor<?x3x?xf32>
    %0 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg2) -> (tensor<?x3x?xf32>) {
      %extracted_slice = tensor.extract_slice %arg5[0, %arg4, 0] [%dim, 1, %dim_0] [1, 1, 1] : tensor<?x3x?xf32> to tensor<?x1x?xf32>
      %1 = scf.for %arg6 = %c0 to %c2 step %c1 iter_args(%arg7 = %extracted_slice) -> (tensor<?x1x?xf32>) {
        %2 = affine.min #map(%arg6)
        %extracted_slice_1 = tensor.extract_slice %arg3[0, 0, %c0] [%dim, 1, %2] [1, 1, 1] : tensor<?x1x3xf32> to tensor<?x1x?xf32>
        %extracted_slice_2 = tensor.extract_slice %arg1[0, %c1, 0] [%dim, %2, %dim_0] [1, 1, 1] : tensor<?x3x?xf32> to tensor<?x?x?xf32>
        %3 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%extracted_slice_1, %extracted_slice_2 : tensor<?x1x?xf32>, tensor<?x?x?xf32>) outs(%arg7 : tensor<?x1x?xf32>) {
        ^bb0(%in: f32, %in_3: f32, %out: f32):
          %4 = arith.mulf %in, %in_3 : f32
          %5 = arith.addf %out, %4 : f32
          linalg.yield %5 : f32
        } -> tensor<?x1x?xf32>
        scf.yield %3 : tensor<?x1x?xf32>
      }
      %inserted_slice = tensor.insert_slice %1 into %arg5[0, %arg4, 0] [%dim, 1, %dim_0] [1, 1, 1] : tensor<?x1x?xf32> into tensor<?x3x?xf32>
      scf.yield %inserted_slice : tensor<?x3x?xf32>
    }
    return %0 : tensor<?x3x?xf32>
  }
}
