// RUN: mlir-opt %s -one-shot-bufferize='bufferize-function-boundaries copy-before-write' \
// RUN:   -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// one-shot-bufferize introduces a race: 'memref.copy' at read of element 0 of 2
// conflicts with a write by another iteration of 'scf.forall' at reduced:14:12.
// The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<2x1xf32, strided<[?, ?], offset: ?>>, %arg1: memref<2x1xf32, strided<[?, ?], offset: ?>>, %arg2: memref<1x1xf32, strided<[?, ?], offset: ?>>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x1xf32>
// WRONG-NEXT: memref.copy %arg1, %alloc : memref<2x1xf32, strided<[?, ?], offset: ?>> to memref<2x1xf32>
// WRONG-NEXT: %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<2x1xf32>
// WRONG-NEXT: memref.copy %arg0, %alloc_0 : memref<2x1xf32, strided<[?, ?], offset: ?>> to memref<2x1xf32>
// WRONG-NEXT: scf.forall (%arg3) in (2) {
// WRONG-NEXT: %alloc_2 = memref.alloc() {alignment = 64 : i64} : memref<2x1xf32>
// WRONG-NEXT: memref.copy %alloc, %alloc_2 : memref<2x1xf32> to memref<2x1xf32>
// WRONG-NEXT: %subview = memref.subview %alloc_2[%c0, 0] [1, 1] [1, 1] : memref<2x1xf32> to memref<1x1xf32, strided<[1, 1], offset: ?>>
// WRONG-NEXT: memref.copy %arg2, %subview : memref<1x1xf32, strided<[?, ?], offset: ?>> to memref<1x1xf32, strided<[1, 1], offset: ?>>
// WRONG-NEXT: %subview_3 = memref.subview %alloc_2[%c0, 0] [1, 1] [1, 1] : memref<2x1xf32> to memref<1x1xf32, strided<[1, 1], offset: ?>>
// WRONG-NEXT: %subview_4 = memref.subview %alloc[%arg3, 0] [1, 1] [1, 1] : memref<2x1xf32> to memref<1x1xf32, strided<[1, 1], offset: ?>>
// WRONG-NEXT: memref.copy %arg2, %subview_4 : memref<1x1xf32, strided<[?, ?], offset: ?>> to memref<1x1xf32, strided<[1, 1], offset: ?>>
// WRONG-NEXT: }
// WRONG-NEXT: %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<2x1xf32>
// WRONG-NEXT: linalg.copy ins(%alloc : memref<2x1xf32>) outs(%alloc_1 : memref<2x1xf32>)
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: tensor<2x1xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<1x1xf32>) {
  %c0 = arith.constant 0 : index
  %0:2 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg1, %arg5 = %arg0) -> (tensor<2x1xf32>, tensor<2x1xf32>) {
    %inserted_slice = tensor.insert_slice %arg2 into %arg4[%c0, 0] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<2x1xf32>
    %extracted_slice = tensor.extract_slice %inserted_slice[%c0, 0] [1, 1] [1, 1] : tensor<2x1xf32> to tensor<1x1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg2 into %arg4[%arg3, 0] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<2x1xf32>
    }
  }
  %1 = linalg.copy ins(%0#0 : tensor<2x1xf32>) outs(%arg0 : tensor<2x1xf32>) -> tensor<2x1xf32>
  return
}
