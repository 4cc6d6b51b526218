#map = affine_map<(d0, d1) -> (d1 - d0, 2)>
#map1 = affine_map<(d0) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-data-layout-propagation)"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 2>, values = array<i64: 1>},
    {argument = 1, shape = array<i64: 1>, values = array<i64: 1>},
    {argument = 2, shape = array<i64: 1>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<?xf16>, %arg1: tensor<?xf16>, %arg2: tensor<?xf16>) -> tensor<?xf16> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %c1 step %c1 iter_args(%arg4 = %arg1) -> (tensor<?xf16>) {
      %1 = affine.min #map(%arg3, %c1)
      %extracted_slice = tensor.extract_slice %arg0[%c0] [%1] [1] : tensor<?xf16> to tensor<?xf16>
      %2 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<?xf16>) outs(%arg2 : tensor<?xf16>) {
      ^bb0(%in: f16, %out: f16):
        linalg.yield %out : f16
      } -> tensor<?xf16>
      scf.yield %2 : tensor<?xf16>
    }
    return %0 : tensor<?xf16>
  }
}
