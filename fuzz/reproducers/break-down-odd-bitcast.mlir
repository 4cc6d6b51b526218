module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-break-down-bitcast)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<6xi16>) -> vector<3xi32> {
    %0 = vector.bitcast %arg0 : vector<6xi16> to vector<3xi32>
    return %0 : vector<3xi32>
  }
}
