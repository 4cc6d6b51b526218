// RUN: mlir-opt %s -test-math-algebraic-simplification | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found math.sqrt

// test-math-algebraic-simplification gives wrong values: result 0 at []:
// expected inf, got nan.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]:
// CHECK-NOT: math.sqrt %[[ARG0]] : f32
func.func @kernel(%arg0: f32) -> f32 {
  %cst = arith.constant 5.000000e-01 : f32
  %0 = math.powf %arg0, %cst : f32
  return %0 : f32
}
