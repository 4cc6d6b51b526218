module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern})"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 1>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<?xi32>, %arg1: tensor<2xi32>) -> tensor<?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %0 = linalg.fill ins(%c1_i32 : i32) outs(%arg1 : tensor<2xi32>) -> tensor<2xi32>
    %extracted_slice = tensor.extract_slice %0[0] [%c1] [1] : tensor<2xi32> to tensor<?xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0] [%c1] [1] : tensor<?xi32> into tensor<?xi32>
    return %inserted_slice : tensor<?xi32>
  }
}
