module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-rank-reduce-contraction-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -27>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x1x1xi64>) -> tensor<1x1x1xi64> {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>, target0} ins(%arg0, %arg1 : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%arg2 : tensor<1x1x1xi64>) -> tensor<1x1x1xi64>
    return %0 : tensor<1x1x1xi64>
  }
}
