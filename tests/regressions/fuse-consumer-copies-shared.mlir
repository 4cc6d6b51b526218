// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries -mlir-print-local-scope \
// RUN:   | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// one-shot-bufferize introduces a race: 'memref.copy' at read of element 0 of 8
// conflicts with a write by another iteration of 'scf.forall' at reduced:14:12.
// The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>>, %arg1: memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>>, %arg2: memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: scf.forall (%arg3) in (2) {
// WRONG-NEXT: %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2x2xi32>
// WRONG-NEXT: memref.copy %arg0, %alloc : memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>> to memref<2x2x2xi32>
// WRONG-NEXT: %subview = memref.subview %alloc[%c0, 0, 0] [1, 2, 2] [1, 1, 1] : memref<2x2x2xi32> to memref<1x2x2xi32, strided<[4, 2, 1], offset: ?>>
// WRONG-NEXT: memref.copy %arg2, %subview : memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2x2xi32, strided<[4, 2, 1], offset: ?>>
// WRONG-NEXT: %subview_0 = memref.subview %arg0[%c0, 0, 0] [1, 2, 2] [1, 1, 1] : memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>
// WRONG-NEXT: memref.copy %arg2, %subview_0 : memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>
// WRONG-NEXT: %subview_1 = memref.subview %alloc[%c0, 0, 0] [1, 2, 2] [1, 1, 1] : memref<2x2x2xi32> to memref<1x2x2xi32, strided<[4, 2, 1], offset: ?>>
// WRONG-NEXT: %subview_2 = memref.subview %arg0[%c0, 0, 0] [1, 2, 2] [1, 1, 1] : memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>
// WRONG-NEXT: }
// WRONG-NEXT: linalg.copy ins(%arg0 : memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>>) outs(%arg1 : memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>>)
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2x2xi32>, %arg2: tensor<1x2x2xi32>) {
  %c0 = arith.constant 0 : index
  %0:2 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg0, %arg5 = %arg1) -> (tensor<2x2x2xi32>, tensor<2x2x2xi32>) {
    %inserted_slice = tensor.insert_slice %arg2 into %arg4[%c0, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<1x2x2xi32> into tensor<2x2x2xi32>
    %inserted_slice_0 = tensor.insert_slice %arg2 into %arg4[%c0, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<1x2x2xi32> into tensor<2x2x2xi32>
    %extracted_slice = tensor.extract_slice %inserted_slice[%c0, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xi32> to tensor<1x2x2xi32>
    %extracted_slice_1 = tensor.extract_slice %inserted_slice_0[%c0, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xi32> to tensor<1x2x2xi32>
    scf.forall.in_parallel {
    }
  }
  %1 = linalg.copy ins(%0#0 : tensor<2x2x2xi32>) outs(%arg1 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  return
}
