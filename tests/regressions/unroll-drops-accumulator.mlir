// RUN: mlir-opt %s -test-vector-unrolling-patterns | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}5{{[{][{]}}$}}, got 4

// test-vector-unrolling-patterns gives wrong values: result 0 at []: expected
// 5, got 4.
func.func @kernel(%arg0: vector<4xi32>, %arg1: i32) -> i32 {
  %0 = vector.reduction <add>, %arg0, %arg1 : vector<4xi32> into i32
  return %0 : i32
}
func.func @main() {
  %cst = arith.constant dense<1> : vector<4xi32>
  %c1_i32 = arith.constant 1 : i32
  %0 = call @kernel(%cst, %c1_i32) : (vector<4xi32>, i32) -> i32
  // CHECK: {{^}}5{{$}}
  vector.print %0 : i32
  return
}
