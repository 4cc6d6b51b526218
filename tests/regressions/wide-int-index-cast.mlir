// RUN: mlir-opt %s -canonicalize \
// RUN:   -test-arith-emulate-wide-int='function-prefix=kernel widest-int-supported=32' \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}1{{[{][{]}}$}}

// test-arith-emulate-wide-int gives wrong values: result 0 at []: expected
// 3.554883e+17, got 3.5548826e+17.
func.func @kernel(%arg0: i64) -> (f32, f32, index, i64, i1) {
  %c6_i32 = arith.constant 6 : i32
  %c1_i64 = arith.constant 1 : i64
  %0 = arith.uitofp %arg0 : i64 to f32
  %1 = arith.fptoui %0 : f32 to i64
  %2 = arith.sitofp %1 : i64 to f32
  %3 = arith.fptosi %2 : f32 to i64
  %4 = arith.index_cast %c6_i32 : i32 to index
  %5 = arith.index_cast %4 : index to i64
  %6 = arith.index_cast %5 : i64 to index
  %7 = arith.ceildivsi %3, %c1_i64 : i64
  %8 = arith.cmpf oge, %2, %2 : f32
  return %0, %2, %6, %7, %8 : f32, f32, index, i64, i1
}
func.func @main() {
  %c355488278567739596_i64 = arith.constant 355488278567739596 : i64
  %0:5 = call @kernel(%c355488278567739596_i64) : (i64) -> (f32, f32, index, i64, i1)
  %cst = arith.constant 3.55488293E+17 : f32
  %1 = arith.subf %0#0, %cst : f32
  %2 = math.absf %1 : f32
  %cst_0 = arith.constant 0.000000e+00 : f32
  %3 = arith.cmpf ole, %2, %cst_0 : f32
  // CHECK: {{^}}1{{$}}
  vector.print %3 : i1
  return
}
