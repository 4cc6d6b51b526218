// RUN: mlir-opt %s -convert-vector-to-arm-sme | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found arm_sme.outerproduct

// convert-vector-to-arm-sme: without an accumulator, the products are added to
// a tile of +0, so -1 * 0 gives +0.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: arm_sme.outerproduct %arg0, %arg1 :
func.func @kernel(%a: vector<[2]xf64>, %b: vector<[2]xf64>) -> vector<[2]x[2]xf64> {
  %0 = vector.outerproduct %a, %b : vector<[2]xf64>, vector<[2]xf64>
  return %0 : vector<[2]x[2]xf64>
}
