module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-unrolling-patterns)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<2x2xf32>) -> vector<2x2x2xf32> {
    %0 = vector.broadcast %arg0 : vector<2x2xf32> to vector<2x2x2xf32>
    return %0 : vector<2x2x2xf32>
  }
}
