// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found vector.extract

// canonicalize introduces a memory error: result 0 is uninitialised or poison
// at [], expected 0.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]:
// CHECK-NOT: vector.extract %[[ARG0]][0] : i32 from vector<1xi32>
func.func @kernel(%arg0: vector<1xi32>) -> i16 {
  %cst = arith.constant dense<0> : vector<1xi32>
  %0 = arith.cmpi sgt, %arg0, %cst : vector<1xi32>
  %1 = vector.mask %0 { vector.reduction <add>, %arg0 : vector<1xi32> into i32 } : vector<1xi1> -> i32
  %2 = arith.trunci %1 overflow<nuw> : i32 to i16
  return %2 : i16
}
