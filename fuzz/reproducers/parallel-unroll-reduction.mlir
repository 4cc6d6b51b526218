module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-parallel-loop-unrolling{unroll-factors=2})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c127_i32 = arith.constant 127 : i32
    %0 = scf.parallel (%arg0) = (%c1) to (%c3) step (%c1) init (%c127_i32) -> i32 {
      %1 = arith.addi %c1_i32, %c1_i32 : i32
      scf.reduce(%1 : i32) {
      ^bb0(%arg1: i32, %arg2: i32):
        %2 = arith.addi %arg1, %arg2 : i32
        scf.reduce.return %2 : i32
      }
    }
    return %0 : i32
  }
}
