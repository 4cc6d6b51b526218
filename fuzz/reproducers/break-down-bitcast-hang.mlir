module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-break-down-bitcast)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> vector<5xi32> {
    %cst = arith.constant dense<1.000000e+00> : vector<5xf32>
    %0 = vector.bitcast %cst : vector<5xf32> to vector<5xi32>
    return %0 : vector<5xi32>
  }
}
