// RUN: mlir-opt %s -affine-parallelize -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// affine-parallelize introduces a race: 'affine.load' at read of element 2 of 3
// conflicts with a write by another iteration of 'affine.parallel' at
// /tmp/wt-reach/fuzz/reproducers/parallelize-else-branch.mlir:15:5. The WRONG
// lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<3xi32>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %c1_i32 = arith.constant 1 : i32
// WRONG-NEXT: affine.parallel (%arg1) = (0) to (4) step (3) {
// WRONG-NEXT: affine.if affine_set<(d0, d1) : (d0 - 2 >= 0)>(%arg1, %c0) {
// WRONG-NEXT: %0 = affine.load %arg0[%c2] : memref<3xi32>
// WRONG-NEXT: affine.store %0, %arg0[%c0] : memref<3xi32>
// WRONG-NEXT: } else {
// WRONG-NEXT: affine.store %c1_i32, %arg0[%c2] : memref<3xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
#set = affine_set<(d0, d1) : (d0 - 2 >= 0)>
func.func @kernel(%arg0: memref<3xi32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1_i32 = arith.constant 1 : i32
  affine.for %arg1 = 0 to 4 step 3 {
    affine.if #set(%arg1, %c0) {
      %0 = affine.load %arg0[%c2] : memref<3xi32>
      affine.store %0, %arg0[%c0] : memref<3xi32>
    } else {
      affine.store %c1_i32, %arg0[%c2] : memref<3xi32>
    }
  }
  return
}
