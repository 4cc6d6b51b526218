module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-scf-pipelining)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> i32 {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c-3 = arith.constant -3 : index
    %c1 = arith.constant 1 : index
    %c9_i32 = arith.constant 9 : i32
    %0 = scf.for %arg0 = %c-3 to %c0 step %c1 iter_args(%arg1 = %c9_i32) -> (i32) {
      %1 = arith.maxsi %arg1, %arg1 {__test_pipelining_op_order__ = 0 : i64, __test_pipelining_stage__ = 0 : i64} : i32
      %2 = arith.addi %1, %c1_i32 {__test_pipelining_op_order__ = 1 : i64, __test_pipelining_stage__ = 1 : i64} : i32
      scf.yield %2 : i32
    } {__test_pipelining_loop__}
    return %0 : i32
  }
}
