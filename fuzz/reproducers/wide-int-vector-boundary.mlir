module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-arith-emulate-wide-int{function-prefix=kernel})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> vector<1xi64> {
    %cst = arith.constant dense<1> : vector<1xi64>
    return %cst : vector<1xi64>
  }
}
