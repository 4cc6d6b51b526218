// RUN: mlir-opt %s -test-arith-emulate-wide-int=function-prefix=kernel \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}1{{[{][{]}}$}}

// test-arith-emulate-wide-int gives wrong values: result 0 at []: expected
// 3.554883e+17, got 3.5548826e+17.
func.func @kernel(%arg0: i64) -> f32 {
  %0 = arith.uitofp %arg0 : i64 to f32
  return %0 : f32
}
func.func @main() {
  %c355488278567739596_i64 = arith.constant 355488278567739596 : i64
  %0 = call @kernel(%c355488278567739596_i64) : (i64) -> f32
  %cst = arith.constant 3.55488293E+17 : f32
  %1 = arith.subf %0, %cst : f32
  %2 = math.absf %1 : f32
  %cst_0 = arith.constant 0.000000e+00 : f32
  %3 = arith.cmpf ole, %2, %cst_0 : f32
  // CHECK: {{^}}1{{$}}
  vector.print %3 : i1
  return
}
