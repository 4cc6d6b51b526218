module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    "func.func(test-linalg-rank-reduce-contraction-ops)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x1x2xf32>, %arg2: tensor<1x2x1xf32>) -> tensor<1x2x2xf32> {
    %0 = linalg.batch_matmul ins(%arg2, %arg1 : tensor<1x2x1xf32>, tensor<1x1x2xf32>) outs(%arg0 : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
    return %0 : tensor<1x2x2xf32>
  }
}
