// RUN: mlir-opt %s -test-parallel-loop-unrolling=unroll-factors=2 | mlir-opt -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}131{{[{][{]}}$}}, got 129

// test-parallel-loop-unrolling gives wrong values: result 0 at []: expected
// 131, got 129.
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
func.func @main() {
  %0 = call @kernel() : () -> i32
  // CHECK: {{^}}131{{$}}
  vector.print %0 : i32
  return
}
