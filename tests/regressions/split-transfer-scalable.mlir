// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.apply_patterns introduces a memory error: 'vector.transfer_read' at
// read at [0, 15] is outside sizes [2, 8]. The WRONG lines are the code that
// comes out now.
// WRONG: func.func @kernel(%arg0: memref<2x1xf32>, %arg1: memref<2x1xf32>) {
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %true = arith.constant true
// WRONG-NEXT: %false = arith.constant false
// WRONG-NEXT: %cst = arith.constant 1.000000e+00 : f32
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %alloca = memref.alloca() {alignment = 32 : i64} : memref<2x8xf32>
// WRONG-NEXT: %alloca_0 = memref.alloca() {alignment = 32 : i64} : memref<2x8xf32>
// WRONG-NEXT: %0:3 = scf.if %false -> (memref<2x?xf32, strided<[?, 1]>>, index, index) {
// WRONG-NEXT: %cast = memref.cast %arg0 : memref<2x1xf32> to memref<2x?xf32, strided<[?, 1]>>
// WRONG-NEXT: scf.yield %cast, %c0, %c0 : memref<2x?xf32, strided<[?, 1]>>, index, index
// WRONG-NEXT: } else {
// WRONG-NEXT: linalg.fill ins(%cst : f32) outs(%alloca : memref<2x8xf32>)
// WRONG-NEXT: %subview = memref.subview %arg0[%c0, %c0] [%c2, %c1] [1, 1] : memref<2x1xf32> to memref<?x?xf32, strided<[1, 1], offset: ?>>
// WRONG-NEXT: %subview_1 = memref.subview %alloca[0, 0] [%c2, %c1] [1, 1] : memref<2x8xf32> to memref<?x?xf32, strided<[8, 1]>>
// WRONG-NEXT: memref.copy %subview, %subview_1 : memref<?x?xf32, strided<[1, 1], offset: ?>> to memref<?x?xf32, strided<[8, 1]>>
// WRONG-NEXT: %cast = memref.cast %alloca : memref<2x8xf32> to memref<2x?xf32, strided<[?, 1]>>
// WRONG-NEXT: scf.yield %cast, %c0, %c0 : memref<2x?xf32, strided<[?, 1]>>, index, index
// WRONG-NEXT: }
// WRONG-NEXT: %1 = vector.transfer_read %0#0[%0#1, %0#2], %cst {in_bounds = [true, true]} : memref<2x?xf32, strided<[?, 1]>>, vector<2x[8]xf32>
// WRONG-NEXT: %2:3 = scf.if %false -> (memref<2x?xf32, strided<[?, 1]>>, index, index) {
// WRONG-NEXT: %cast = memref.cast %arg1 : memref<2x1xf32> to memref<2x?xf32, strided<[?, 1]>>
// WRONG-NEXT: scf.yield %cast, %c0, %c0 : memref<2x?xf32, strided<[?, 1]>>, index, index
// WRONG-NEXT: } else {
// WRONG-NEXT: %cast = memref.cast %alloca_0 : memref<2x8xf32> to memref<2x?xf32, strided<[?, 1]>>
// WRONG-NEXT: scf.yield %cast, %c0, %c0 : memref<2x?xf32, strided<[?, 1]>>, index, index
// WRONG-NEXT: }
// WRONG-NEXT: vector.transfer_write %1, %2#0[%2#2, %2#2] {in_bounds = [true, true]} : vector<2x[8]xf32>, memref<2x?xf32, strided<[?, 1]>>
// WRONG-NEXT: scf.if %true {
// WRONG-NEXT: %subview = memref.subview %alloca_0[%c0, %c0] [%c2, %c1] [1, 1] : memref<2x8xf32> to memref<?x?xf32, strided<[8, 1], offset: ?>>
// WRONG-NEXT: %subview_1 = memref.subview %arg1[0, 0] [%c2, %c1] [1, 1] : memref<2x1xf32> to memref<?x?xf32, strided<[1, 1]>>
// WRONG-NEXT: memref.copy %subview, %subview_1 : memref<?x?xf32, strided<[8, 1], offset: ?>> to memref<?x?xf32, strided<[1, 1]>>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<2x1xf32>, %arg1: memref<2x1xf32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 1.000000e+00 : f32
  %0 = vector.transfer_read %arg0[%c0, %c0], %cst : memref<2x1xf32>, vector<2x[8]xf32>
  vector.transfer_write %0, %arg1[%c0, %c0] : vector<2x[8]xf32>, memref<2x1xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial
    } : !transform.any_op
    transform.yield
  }
}
