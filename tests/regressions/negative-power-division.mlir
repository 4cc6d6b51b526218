// RUN: mlir-opt %s -test-math-algebraic-simplification | mlir-opt -convert-math-to-funcs -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-runner: killed by SIGFPE

// test-math-algebraic-simplification gives code that crashes: 'arith.divsi' at
// the divisor is 0.
func.func @kernel(%arg0: i32) -> i32 {
  %c-3_i32 = arith.constant -3 : i32
  %0 = math.ipowi %arg0, %c-3_i32 : i32
  return %0 : i32
}
func.func @main() {
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %0 = call @kernel(%c-2147483648_i32) : (i32) -> i32
  // CHECK: finished
  vector.print str "finished\0A"
  return
}
