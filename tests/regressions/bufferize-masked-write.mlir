// RUN: mlir-opt %s -one-shot-bufferize='bufferize-function-boundaries copy-before-write' \
// RUN:   -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// one-shot-bufferize: a masked write is taken to overwrite the whole tensor.
// The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<1xf32, strided<[?], offset: ?>>) -> memref<1xf32> {
// WRONG-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<1xf32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %0 = vector.create_mask %c0 : vector<1xi1>
// WRONG-NEXT: %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
// WRONG-NEXT: vector.transfer_write %cst, %alloc[%c0], %0 {in_bounds = [true]} : vector<1xf32>, memref<1xf32>
// WRONG-NEXT: %cast = memref.cast %alloc : memref<1xf32> to memref<1xf32, strided<[?], offset: ?>>
// WRONG-NEXT: return %alloc : memref<1xf32>
// WRONG-NEXT: }
func.func @kernel(%arg0: tensor<1xf32>) -> tensor<1xf32> {
  %cst = arith.constant dense<1.000000e+00> : vector<1xf32>
  %c0 = arith.constant 0 : index
  %0 = vector.create_mask %c0 : vector<1xi1>
  %1 = vector.transfer_write %cst, %arg0[%c0], %0 {in_bounds = [true]} : vector<1xf32>, tensor<1xf32>
  return %1 : tensor<1xf32>
}
