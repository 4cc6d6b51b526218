// RUN: mlir-opt %s -affine-data-copy-generate -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// affine-data-copy-generate introduces a memory error: argument 0 is
// uninitialised or poison at [1], expected 1. The WRONG lines are the code that
// comes out now.
// WRONG: func.func @kernel(%arg0: memref<4xi32>) {
// WRONG-NEXT: %c4 = arith.constant 4 : index
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %c1_i32 = arith.constant 1 : i32
// WRONG-NEXT: %alloc = memref.alloc() : memref<4xi32, 1>
// WRONG-NEXT: affine.for %arg1 = 0 to 4 step 3 {
// WRONG-NEXT: affine.store %c1_i32, %alloc[%arg1] : memref<4xi32, 1>
// WRONG-NEXT: }
// WRONG-NEXT: affine.for %arg1 = 0 to 4 {
// WRONG-NEXT: %0 = affine.load %alloc[%arg1] : memref<4xi32, 1>
// WRONG-NEXT: affine.store %0, %arg0[%arg1] : memref<4xi32>
// WRONG-NEXT: }
// WRONG-NEXT: memref.dealloc %alloc : memref<4xi32, 1>
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<4xi32>) {
  %c1_i32 = arith.constant 1 : i32
  affine.for %arg1 = 0 to 4 step 3 {
    affine.store %c1_i32, %arg0[%arg1] : memref<4xi32>
  }
  return
}
