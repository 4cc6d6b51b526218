// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.apply_patterns introduces a memory error: 'memref.subview' at the
// sizes are [-1, 1]. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<2xvector<8xi1>>) {
// WRONG-NEXT: %cst = arith.constant dense<1> : vector<8xi32>
// WRONG-NEXT: %c3 = arith.constant 3 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: scf.for %arg2 = %c0 to %c3 step %c1 {
// WRONG-NEXT: %0 = memref.load %arg1[%c0] : memref<2xvector<8xi1>>
// WRONG-NEXT: %1 = affine.apply affine_map<()[s0] -> (-s0 + 1)>()[%arg2]
// WRONG-NEXT: %subview = memref.subview %arg0[%arg2, 0] [%1, 1] [1, 1] : memref<1x1xi32> to memref<?x1xi32, strided<[1, 1], offset: ?>>
// WRONG-NEXT: vector.transfer_write %cst, %subview[%c0, %c0], %0 {in_bounds = [true]} : vector<8xi32>, memref<?x1xi32, strided<[1, 1], offset: ?>>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<2xvector<8xi1>>) {
  %cst = arith.constant dense<1> : vector<8xi32>
  %c3 = arith.constant 3 : index
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  scf.for %arg2 = %c0 to %c3 step %c1 {
    %0 = memref.load %arg1[%c0] : memref<2xvector<8xi1>>
    vector.transfer_write %cst, %arg0[%arg2, %c0], %0 {in_bounds = [true]} : vector<8xi32>, memref<1x1xi32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.memref.extract_address_computations
    } : !transform.any_op
    transform.yield
  }
}
