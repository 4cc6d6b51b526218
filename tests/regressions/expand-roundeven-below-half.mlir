// RUN: mlir-opt %s -math-expand-ops | mlir-opt -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}0{{[{][{]}}$}}, got 1

// math-expand-ops gives wrong values: result 0 at []: expected 0, got 1.
func.func @kernel(%arg0: f32) -> f32 {
  %0 = math.roundeven %arg0 : f32
  return %0 : f32
}
func.func @main() {
  %cst = arith.constant 0.49999997 : f32
  %0 = call @kernel(%cst) : (f32) -> f32
  // CHECK: {{^}}0{{$}}
  vector.print %0 : f32
  return
}
