module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(math-expand-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1x1xindex>) -> vector<1x1xindex> {
    %0 = math.ctlz %arg0 : vector<1x1xindex>
    return %0 : vector<1x1xindex>
  }
}
