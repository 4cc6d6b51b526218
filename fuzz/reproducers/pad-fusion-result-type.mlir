#map = affine_map<(d0) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-pad-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: tensor<2xi32>) -> tensor<?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<2xi32>) attrs =  {target1} {
    ^bb0(%out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<2xi32>
    %padded = tensor.pad %0 low[%c0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i32
    } {target0} : tensor<2xi32> to tensor<?xi32>
    return %padded : tensor<?xi32>
  }
}
