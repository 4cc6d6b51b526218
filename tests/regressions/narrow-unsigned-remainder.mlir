// RUN: mlir-opt %s -arith-int-range-narrowing=int-bitwidths-supported=32 | mlir-opt -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}0{{[{][{]}}$}}, got 2

// arith-int-range-narrowing gives wrong values: result 0 at []: expected 0, got
// 2.
func.func @kernel(%arg0: i32) -> index {
  %c7 = arith.constant 7 : index
  %0 = arith.index_cast %arg0 : i32 to index
  %1 = arith.remui %0, %c7 : index
  return %1 : index
}
func.func @main() {
  %c-9_i32 = arith.constant -9 : i32
  %0 = call @kernel(%c-9_i32) : (i32) -> index
  // CHECK: {{^}}0{{$}}
  vector.print %0 : index
  return
}
