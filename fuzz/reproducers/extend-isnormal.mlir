module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(math-extend-to-supported-types)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 5.960464477539063e-08>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f16) -> i1 {
    %0 = math.isnormal %arg0 : f16
    return %0 : i1
  }
}
