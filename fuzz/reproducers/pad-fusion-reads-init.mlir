#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-pad-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<5x1x1xf32>) -> tensor<6x1x1xf32> {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<5x1x1xf32>) {
    ^bb0(%out: f32):
      linalg.yield %out : f32
    } -> tensor<5x1x1xf32>
    %padded = tensor.pad %0 low[1, 0, 0] high[0, 0, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f32
    } : tensor<5x1x1xf32> to tensor<6x1x1xf32>
    return %padded : tensor<6x1x1xf32>
  }
}
