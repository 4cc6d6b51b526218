module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1x1xf32>) -> vector<1x1x1xf32> {
    %0 = math.isnan %arg0 : vector<1x1xf32>
    %1 = arith.uitofp %0 : vector<1x1xi1> to vector<1x1xf32>
    %2 = vector.broadcast %1 : vector<1x1xf32> to vector<1x1x1xf32>
    return %2 : vector<1x1x1xf32>
  }
}
