// RUN: mlir-opt %s -test-arith-emulate-wide-int=function-prefix=kernel \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}15684088468973760348{{[{][{]}}$}}, got 1526411100

// test-arith-emulate-wide-int gives wrong values: result 0 at []: expected
// -2762655604735791268, got 1526411100.
func.func @kernel(%arg0: i64) -> index {
  %0 = arith.index_cast %arg0 : i64 to index
  return %0 : index
}
func.func @main() {
  %c-2762655604735791268_i64 = arith.constant -2762655604735791268 : i64
  %0 = call @kernel(%c-2762655604735791268_i64) : (i64) -> index
  // CHECK: {{^}}15684088468973760348{{$}}
  vector.print %0 : index
  return
}
