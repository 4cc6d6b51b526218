module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x2xf32>, %arg1: tensor<1x2xf32>) -> tensor<1x2xf32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %c2, 1] [1, 1, 1] : tensor<2x2x2xf32> to tensor<1x?xf32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, 0] [1, %c2] [1, 1] : tensor<1x?xf32> to tensor<1x?xf32>
    %0 = linalg.copy ins(%extracted_slice_0 : tensor<1x?xf32>) outs(%arg1 : tensor<1x2xf32>) -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
}
