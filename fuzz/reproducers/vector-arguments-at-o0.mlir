module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(arith-expand)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 0
} {
  func.func @kernel(%arg0: vector<2x5xf32>, %arg1: vector<2x2xi32>) -> (vector<2x5xf32>, vector<2x2xi32>) {
    %0 = arith.ceildivsi %arg1, %arg1 : vector<2x2xi32>
    return %arg0, %0 : vector<2x5xf32>, vector<2x2xi32>
  }
}
