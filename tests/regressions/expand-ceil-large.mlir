// RUN: mlir-opt %s -math-expand-ops -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// math-expand-ops introduces a memory error: result 0 is uninitialised or
// poison at [], expected nan. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: f64) -> f64 {
// WRONG-NEXT: %cst = arith.constant 1.000000e+00 : f64
// WRONG-NEXT: %cst_0 = arith.constant 0.000000e+00 : f64
// WRONG-NEXT: %0 = arith.fptosi %arg0 : f64 to i64
// WRONG-NEXT: %1 = arith.sitofp %0 : i64 to f64
// WRONG-NEXT: %2 = math.copysign %1, %arg0 : f64
// WRONG-NEXT: %3 = arith.cmpf ogt, %arg0, %2 : f64
// WRONG-NEXT: %4 = arith.select %3, %cst, %cst_0 : f64
// WRONG-NEXT: %5 = arith.addf %2, %4 : f64
// WRONG-NEXT: return %5 : f64
// WRONG-NEXT: }
func.func @kernel(%arg0: f64) -> f64 {
  %0 = math.ceil %arg0 : f64
  return %0 : f64
}
