module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize{max-iterations=1}"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> tensor<?x?xi16> {
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<15> : tensor<4xi16>
    %cast = tensor.cast %cst : tensor<4xi16> to tensor<?xi16>
    %c2_0 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %cast[%c2_0] [%c2] [1] : tensor<?xi16> to tensor<?xi16>
    %expanded = tensor.expand_shape %extracted_slice [[0, 1]] output_shape [2, 1] : tensor<?xi16> into tensor<?x1xi16>
    %cast_1 = tensor.cast %expanded : tensor<?x1xi16> to tensor<?x?xi16>
    return %cast_1 : tensor<?x?xi16>
  }
}
