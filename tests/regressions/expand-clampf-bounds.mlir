// RUN: mlir-opt %s -math-expand-ops | mlir-opt -math-expand-ops=ops=clampf -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}-7{{[{][{]}}$}}, got 1

// math-expand-ops gives wrong values: result 0 at []: expected -7, got 1.
func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
  %0 = math.clampf %arg0 to [%arg1, %arg2] : f32
  return %0 : f32
}
func.func @main() {
  %cst = arith.constant -9.000000e+00 : f32
  %cst_0 = arith.constant -7.000000e+00 : f32
  %cst_1 = arith.constant 1.000000e+00 : f32
  %0 = call @f(%cst, %cst_0, %cst_1) : (f32, f32, f32) -> f32
  // CHECK: {{^}}-7{{$}}
  vector.print %0 : f32
  return
}
