// RUN: mlir-opt %s -affine-parallelize -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// affine-parallelize introduces a race: 'affine.vector_store' at write of
// element 1 of 49 conflicts with a write by another iteration of
// 'affine.parallel' at reduced:13:5. The WRONG lines are the code that comes
// out now.
// WRONG: func.func @kernel(%arg0: memref<7x7xi32>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %cst = arith.constant dense<1> : vector<2xi32>
// WRONG-NEXT: affine.parallel (%arg1) = (0) to (6) {
// WRONG-NEXT: affine.vector_store %cst, %arg0[%c0, %arg1] : memref<7x7xi32>, vector<2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<7x7xi32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<1> : vector<2xi32>
  affine.for %arg1 = 0 to 6 {
    affine.vector_store %cst, %arg0[%c0, %arg1] : memref<7x7xi32>, vector<2xi32>
  }
  return
}
