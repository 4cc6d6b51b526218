// RUN: mlir-opt %s -int-range-optimizations | mlir-opt -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}-4611686018427387904{{[{][{]}}$}}, got 4611686018427387904

// int-range-optimizations gives wrong values: result 0 at []: expected
// -4611686018427387904, got 4611686018427387904.
func.func @kernel() -> i64 {
  %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
  %c2_i64 = arith.constant 2 : i64
  %0 = arith.ceildivsi %c-9223372036854775808_i64, %c2_i64 : i64
  return %0 : i64
}
func.func @main() {
  %0 = call @kernel() : () -> i64
  // CHECK: {{^}}-4611686018427387904{{$}}
  vector.print %0 : i64
  return
}
