module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 0>},
    {argument = 1, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2xi32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg2] [1] [1] : tensor<2xi32> to tensor<1xi32>
      %1 = linalg.fill ins(%c1_i32 : i32) outs(%extracted_slice : tensor<1xi32>) -> tensor<1xi32>
      %inserted_slice = tensor.insert_slice %1 into %arg0[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      %2 = linalg.add ins(%inserted_slice, %arg3 : tensor<2xi32>, tensor<2xi32>) outs(%arg3 : tensor<2xi32>) -> tensor<2xi32>
      scf.yield %2 : tensor<2xi32>
    }
    return %0 : tensor<2xi32>
  }
}
