// RUN: mlir-opt %s -math-extend-to-supported-types -mlir-print-local-scope \
// RUN:   | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// math-extend-to-supported-types gives wrong values: result 0 at []: expected
// 0, got 1. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: f16) -> i1 {
// WRONG-NEXT: %0 = arith.extf %arg0 fastmath<contract> : f16 to f32
// WRONG-NEXT: %1 = math.isnormal %0 : f32
// WRONG-NEXT: return %1 : i1
// WRONG-NEXT: }
func.func @kernel(%arg0: f16) -> i1 {
  %0 = math.isnormal %arg0 : f16
  return %0 : i1
}
