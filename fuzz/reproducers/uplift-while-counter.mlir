module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-scf-uplift-while-to-for)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0:2 = scf.while (%arg3 = %arg2, %arg4 = %arg1) : (i32, i32) -> (i32, i32) {
      %1 = arith.cmpi slt, %arg3, %arg0 : i32
      scf.condition(%1) %arg3, %arg4 : i32, i32
    } do {
    ^bb0(%arg3: i32, %arg4: i32):
      %1 = arith.addi %arg3, %c2_i32 : i32
      scf.yield %1, %c1_i32 : i32, i32
    }
    return %0#0 : i32
  }
}
