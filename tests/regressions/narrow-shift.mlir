// RUN: mlir-opt %s -arith-int-range-narrowing=int-bitwidths-supported=16,32 | mlir-opt -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}2147483647{{[{][{]}}$}}, got 4294967295

// arith-int-range-narrowing gives wrong values: result 0 at []: expected
// 2147483647, got 4294967295.
func.func @kernel() -> index {
  %c1 = arith.constant 1 : index
  %c-2_i32 = arith.constant -2 : i32
  %0 = arith.index_castui %c-2_i32 : i32 to index
  %1 = arith.shrsi %0, %c1 : index
  return %1 : index
}
func.func @main() {
  %0 = call @kernel() : () -> index
  // CHECK: {{^}}2147483647{{$}}
  vector.print %0 : index
  return
}
