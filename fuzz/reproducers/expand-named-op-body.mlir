module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(arith-expand{include-bf16})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2xbf16>, %arg1: tensor<2x1xbf16>, %arg2: tensor<2x1xf32>) -> tensor<2x1xf32> {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xbf16>, tensor<2x1xbf16>) outs(%arg2 : tensor<2x1xf32>) -> tensor<2x1xf32>
    return %0 : tensor<2x1xf32>
  }
}
