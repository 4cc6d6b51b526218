#map = affine_map<(d0) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(linalg-fold-unit-extent-dims)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2xi32>) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[%c0] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %0 = scf.for %arg1 = %c0 to %c0 step %c1 iter_args(%arg2 = %extracted_slice) -> (tensor<1xi32>) {
      %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg2 : tensor<1xi32>) {
      ^bb0(%out: i32):
        linalg.yield %out : i32
      } -> tensor<1xi32>
      scf.yield %1 : tensor<1xi32>
    }
    return %0 : tensor<1xi32>
  }
}
