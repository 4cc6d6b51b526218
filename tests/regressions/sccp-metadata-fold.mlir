// RUN: mlir-opt %s -sccp | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected scf.for

// sccp gives wrong values: result 0 at []: expected 13, got 1.
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
func.func @kernel(%buffer: memref<4xi64>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %c1) -> (index) {
    %base, %offset, %size, %stride = memref.extract_strided_metadata %buffer : memref<4xi64> -> memref<i64>, index, index, index
    %1 = arith.addi %sum, %size : index
    scf.yield %1 : index
  }
  return %0 : index
}
