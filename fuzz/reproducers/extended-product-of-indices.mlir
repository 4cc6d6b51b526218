module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    %low, %high = arith.mulsi_extended %arg0, %c1 : index
    return %high : index
  }
}
