module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-arith-emulate-wide-int{function-prefix=kernel widest-int-supported=16})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32) {
    vector.print %arg0 : i32
    return
  }
}
