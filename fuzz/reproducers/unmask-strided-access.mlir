module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<2xf32>, %arg1: tensor<2xf32>) -> vector<2xf32> {
    %cst = arith.constant dense<true> : vector<2xi1>
    %c0 = arith.constant 0 : index
    %0 = vector.step : vector<2xindex>
    %1 = vector.gather %arg1[%c0] [%0], %cst, %arg0 : tensor<2xf32>, vector<2xindex>, vector<2xi1>, vector<2xf32> into vector<2xf32>
    return %1 : vector<2xf32>
  }
}
