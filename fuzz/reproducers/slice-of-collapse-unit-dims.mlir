module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2x2xi32>) -> tensor<1xi32> {
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<1x2x2xi32> into tensor<1x4xi32>
    %collapsed_0 = tensor.collapse_shape %collapsed [[0, 1]] : tensor<1x4xi32> into tensor<4xi32>
    %extracted_slice = tensor.extract_slice %collapsed_0[0] [1] [1] : tensor<4xi32> to tensor<1xi32>
    return %extracted_slice : tensor<1xi32>
  }
}
