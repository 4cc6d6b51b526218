#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-decompose-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2xi32>) -> tensor<1x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg0 : tensor<1x2xi32>) {
    ^bb0(%out: i32):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.subi %out, %c1_i32 : i32
      %4 = arith.addi %3, %2 : i32
      linalg.yield %4 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
  }
}
