module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(linalg-generalize-named-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: tensor<1x2xi32>) -> tensor<1x2xi32> {
    %cst = arith.constant dense<65536> : tensor<1xi32>
    %pack = linalg.pack %cst padding_value(%arg0 : i32) inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1xi32> -> tensor<1x2xi32>
    return %pack : tensor<1x2xi32>
  }
}
