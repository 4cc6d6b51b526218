// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries -mlir-print-local-scope \
// RUN:   | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// one-shot-bufferize introduces a race: 'linalg.softmax' at write of element 0
// of 8 conflicts with a write by another iteration of 'scf.forall' at
// reduced:14:10. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>>, %arg1: memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>>, %arg2: memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>>) -> memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>> {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: scf.forall (%arg3, %arg4) in (1, 2) {
// WRONG-NEXT: linalg.softmax dimension(1) ins(%arg0 : memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>>) outs(%arg2 : memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>>)
// WRONG-NEXT: %subview = memref.subview %arg2[%c0, 0, %c0] [1, 2, 1] [1, 1, 1] : memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>> to memref<1x2x1xf32, strided<[?, ?, ?], offset: ?>>
// WRONG-NEXT: }
// WRONG-NEXT: return %arg1 : memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>>
// WRONG-NEXT: }
func.func @kernel(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %c0 = arith.constant 0 : index
  %0 = scf.forall (%arg3, %arg4) in (1, 2) shared_outs(%arg5 = %arg1) -> (tensor<2x2x2xf32>) {
    %1 = linalg.softmax dimension(1) ins(%arg0 : tensor<2x2x2xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %extracted_slice = tensor.extract_slice %1[%c0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<2x2x2xf32> to tensor<1x2x1xf32>
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<2x2x2xf32>
}
