module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-rank-reduce-contraction-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.effort = "quick"
} {
  func.func @kernel(%arg0: f32, %arg1: tensor<2x3x2x2xf32>) -> tensor<2x3x2x2xf32> {
    %cst = arith.constant dense<-0.000000e+00> : tensor<5x3xf32>
    %extracted_slice = tensor.extract_slice %cst[0, 0] [1, 3] [1, 1] : tensor<5x3xf32> to tensor<1x3xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %cst[0, 0] [1, 3] [1, 1] : tensor<1x3xf32> into tensor<5x3xf32>
    %pack = linalg.pack %inserted_slice padding_value(%arg0 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<5x3xf32> -> tensor<2x3x2x2xf32>
    return %pack : tensor<2x3x2x2xf32>
  }
}
