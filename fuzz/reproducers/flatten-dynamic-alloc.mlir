module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    "flatten-memref"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x2xf32>) -> tensor<4x2x?xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant -1.000000e+00 : f32
    %padded = tensor.pad %arg0 low[0, 0, 0] high[2, 0, %c0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f32
    } : tensor<2x2x2xf32> to tensor<4x2x?xf32>
    return %padded : tensor<4x2x?xf32>
  }
}
