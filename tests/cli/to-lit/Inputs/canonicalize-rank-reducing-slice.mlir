module {
  func.func @kernel(%arg0: tensor<1x1x1xf32>) -> tensor<1x?xf32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %c0, 1] [1, 1, 1] : tensor<1x1x1xf32> to tensor<1x?xf32>
    return %extracted_slice : tensor<1x?xf32>
  }
}
