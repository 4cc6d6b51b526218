// RUN: mlir-opt %s -test-vector-chained-reduction-folding-patterns \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}9{{[{][{]}}$}}, got 10

// test-vector-chained-reduction-folding-patterns gives wrong values: result 0
// at []: expected 9, got 10.
func.func @kernel(%arg0: vector<1xi32>) -> i32 {
  %c8_i32 = arith.constant 8 : i32
  %0 = vector.reduction <mul>, %arg0, %c8_i32 : vector<1xi32> into i32
  %1 = vector.reduction <add>, %arg0, %0 : vector<1xi32> into i32
  return %1 : i32
}
func.func @main() {
  %cst = arith.constant dense<1> : vector<1xi32>
  %0 = call @kernel(%cst) : (vector<1xi32>) -> i32
  // CHECK: {{^}}9{{$}}
  vector.print %0 : i32
  return
}
