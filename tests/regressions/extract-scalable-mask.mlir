// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found vector.create_mask

// vector.extract canonicalization: a bound of 2 is taken to cover [2] rows,
// though the rows from 2 on are off where vscale is above 1.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: vector.create_mask %{{.*}} : vector<[2]xi1>
func.func @kernel(%row: index, %columns: index) -> vector<[2]xi1> {
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2, %columns : vector<[2]x[2]xi1>
  %1 = vector.extract %0[%row] : vector<[2]xi1> from vector<[2]x[2]xi1>
  return %1 : vector<[2]xi1>
}
