// RUN: mlir-opt %s -arith-int-range-narrowing | mlir-opt -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}1{{[{][{]}}$}}

// the folder of math.atan2 (run by arith-int-range-narrowing) gives wrong
// values: result 0 at []: expected 0, got nan.
func.func @kernel() -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = math.atan2 %cst, %cst : f32
  return %0 : f32
}
func.func @main() {
  %0 = call @kernel() : () -> f32
  %cst = arith.constant 0.000000e+00 : f32
  %1 = arith.subf %0, %cst : f32
  %2 = math.absf %1 : f32
  %cst_0 = arith.constant 1.17549435E-38 : f32
  %3 = arith.cmpf ole, %2, %cst_0 : f32
  // CHECK: {{^}}1{{$}}
  vector.print %3 : i1
  return
}
