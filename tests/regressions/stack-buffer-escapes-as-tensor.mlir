// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries -mlir-print-local-scope \
// RUN:   | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// one-shot-bufferize introduces a memory error: 'func.func' at it returns a
// buffer on its stack. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<1x1x2xi32>) -> memref<1x1x2xi32> {
// WRONG-NEXT: %c1_i32 = arith.constant 1 : i32
// WRONG-NEXT: %alloca = memref.alloca() : memref<1x1x2xi32>
// WRONG-NEXT: linalg.fill ins(%c1_i32 : i32) outs(%arg0 : memref<1x1x2xi32>)
// WRONG-NEXT: %cast = memref.cast %alloca : memref<1x1x2xi32> to memref<1x1x2xi32, strided<[?, ?, ?], offset: ?>>
// WRONG-NEXT: return %alloca : memref<1x1x2xi32>
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<1x1x2xi32>) -> tensor<1x1x2xi32> {
  %c1_i32 = arith.constant 1 : i32
  %alloca = memref.alloca() : memref<1x1x2xi32>
  linalg.fill ins(%c1_i32 : i32) outs(%arg0 : memref<1x1x2xi32>)
  %0 = bufferization.to_tensor %alloca restrict writable : memref<1x1x2xi32> to tensor<1x1x2xi32>
  return %0 : tensor<1x1x2xi32>
}
