module attributes {
  tilefuzz.version = 1,
  tilefuzz.entry = "gather",
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 0>},
    {argument = 3, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @gather(%arg0: tensor<2x1xf32>, %arg1: vector<1x1xindex>, %arg2: vector<1x1xi1>, %arg3: vector<1x1xf32>) -> vector<1x1xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<true> : vector<1x1xi1>
    %0 = vector.mask %arg2 { vector.gather %arg0[%c0, %c0] [%arg1], %cst, %arg3 : tensor<2x1xf32>, vector<1x1xindex>, vector<1x1xi1>, vector<1x1xf32> into vector<1x1xf32> } : vector<1x1xi1> -> vector<1x1xf32>
    return %0 : vector<1x1xf32>
  }
}
