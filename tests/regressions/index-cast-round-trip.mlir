// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found return

// canonicalize gives wrong values: result 0 at []: expected -106, got 150.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]:
// CHECK-NOT: return %[[ARG0]] : index
func.func @kernel(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}
