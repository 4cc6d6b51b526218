// RUN: mlir-opt %s -test-arith-emulate-wide-int=function-prefix=kernel \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}-9223372036854775808{{[{][{]}}$}}, got -9223372034707292160

// test-arith-emulate-wide-int gives wrong values: result 0 at []: expected
// -9223372036854775808, got -9223372034707292160.
func.func @kernel(%arg0: i64) -> i64 {
  %c7_i64 = arith.constant 7 : i64
  %0 = arith.andi %arg0, %c7_i64 : i64
  %1 = arith.shrui %arg0, %0 : i64
  return %1 : i64
}
func.func @main() {
  %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
  %0 = call @kernel(%c-9223372036854775808_i64) : (i64) -> i64
  // CHECK: {{^}}-9223372036854775808{{$}}
  vector.print %0 : i64
  return
}
