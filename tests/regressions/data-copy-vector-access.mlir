// RUN: mlir-opt %s -affine-data-copy-generate -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// affine-data-copy-generate introduces a memory error: 'affine.vector_store' at
// write at [0, 1] is outside sizes [1, 1]. The WRONG lines are the code that
// comes out now.
// WRONG: func.func @kernel(%arg0: memref<2x2xi32>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c0_1 = arith.constant 0 : index
// WRONG-NEXT: %c0_2 = arith.constant 0 : index
// WRONG-NEXT: %c0_3 = arith.constant 0 : index
// WRONG-NEXT: %cst = arith.constant dense<1> : vector<2xi32>
// WRONG-NEXT: %c1_i32 = arith.constant 1 : i32
// WRONG-NEXT: %alloc = memref.alloc() : memref<1x1xi32, 1>
// WRONG-NEXT: affine.for %arg1 = 0 to 2 {
// WRONG-NEXT: affine.vector_store %cst, %alloc[0, 0] : memref<1x1xi32, 1>, vector<2xi32>
// WRONG-NEXT: affine.store %c1_i32, %alloc[0, 0] : memref<1x1xi32, 1>
// WRONG-NEXT: }
// WRONG-NEXT: %0 = affine.load %alloc[0, 0] : memref<1x1xi32, 1>
// WRONG-NEXT: affine.store %0, %arg0[0, 0] : memref<2x2xi32>
// WRONG-NEXT: memref.dealloc %alloc : memref<1x1xi32, 1>
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<1> : vector<2xi32>
  %c1_i32 = arith.constant 1 : i32
  affine.for %arg1 = 0 to 2 {
    affine.vector_store %cst, %arg0[%c0, %c0] : memref<2x2xi32>, vector<2xi32>
    affine.store %c1_i32, %arg0[%c0, %c0] : memref<2x2xi32>
  }
  return
}
