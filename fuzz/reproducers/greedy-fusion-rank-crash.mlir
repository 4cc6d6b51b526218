module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-greedy-fusion)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<?x2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<?xi32>) -> tensor<?xi32> {
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = linalg.fill ins(%c1_i32 : i32) outs(%arg0 : tensor<?x2xi32>) -> tensor<?x2xi32>
    %extracted_slice = tensor.extract_slice %0[0, %c0] [%c2, 1] [1, 1] : tensor<?x2xi32> to tensor<?xi32>
    %1 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %arg2) -> (tensor<?xi32>) {
      %extracted_slice_0 = tensor.extract_slice %extracted_slice[%arg3] [1] [1] : tensor<?xi32> to tensor<1xi32>
      %2 = linalg.copy ins(%extracted_slice_0 : tensor<1xi32>) outs(%arg1 : tensor<1xi32>) -> tensor<1xi32>
      %inserted_slice = tensor.insert_slice %2 into %arg4[%c0] [1] [1] : tensor<1xi32> into tensor<?xi32>
      scf.yield %inserted_slice : tensor<?xi32>
    }
    return %1 : tensor<?xi32>
  }
}
