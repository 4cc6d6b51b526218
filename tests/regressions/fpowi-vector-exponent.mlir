// RUN: mlir-opt %s -convert-math-to-llvm | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'llvm.intr.powi' op operand #1 must be signless integer, but got 'vector<1xi32>'

// convert-math-to-llvm gives invalid IR: 'llvm.intr.powi' op operand #1 must be
// signless integer, but got 'vector<1xi32>'.
// CHECK-LABEL: func @f(
func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi32>) -> vector<1xf32> {
  %0 = math.fpowi %arg0, %arg1 : vector<1xf32>, vector<1xi32>
  return %0 : vector<1xf32>
}
