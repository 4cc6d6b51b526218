module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    "func.func(fold-memref-alias-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x2xf32>) -> tensor<1x?xf32> {
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 1] [1, 2, 1] [1, 1, 1] : tensor<2x2x2xf32> to tensor<1x2xf32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[0, 0] [1, %c2] [1, 1] : tensor<1x2xf32> to tensor<1x?xf32>
    return %extracted_slice_0 : tensor<1x?xf32>
  }
}
