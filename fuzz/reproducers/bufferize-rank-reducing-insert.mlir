module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x?x1xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c0, 0] [1, %c1, 1] [1, 2, 1] : tensor<1x1x1xf32> to tensor<1x?x1xf32>
    %inserted_slice = tensor.insert_slice %arg1 into %extracted_slice[0, %c0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1xf32> into tensor<1x?x1xf32>
    return %inserted_slice : tensor<1x?x1xf32>
  }
}
