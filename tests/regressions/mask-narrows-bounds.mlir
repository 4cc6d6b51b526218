// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// lower-vector-mask introduces a memory error: an access at byte 4 of a buffer
// of 4 bytes. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<1xi32>, %arg1: index, %arg2: memref<2xi32>, %arg3: memref<1xi32>) {
// WRONG-NEXT: %cst = arith.constant dense<[true, false]> : vector<2xi1>
// WRONG-NEXT: %cst_0 = arith.constant dense<1> : vector<2xi32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c-13_i32 = arith.constant -13 : i32
// WRONG-NEXT: %cst_1 = arith.constant dense<[0, 1]> : vector<2xi64>
// WRONG-NEXT: %0 = arith.index_cast %arg1 : index to i64
// WRONG-NEXT: %1 = vector.broadcast %0 : i64 to vector<2xi64>
// WRONG-NEXT: %2 = arith.cmpi sgt, %1, %cst_1 : vector<2xi64>
// WRONG-NEXT: %3 = vector.mask %2 { vector.transfer_read %arg0[%c0], %c-13_i32, %cst {in_bounds = [true]} : memref<1xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
// WRONG-NEXT: vector.mask %2 { vector.transfer_write %3, %arg3[%c0], %cst {in_bounds = [true]} : vector<2xi32>, memref<1xi32> } : vector<2xi1>
// WRONG-NEXT: vector.transfer_write %cst_0, %arg2[%c0] {in_bounds = [true]} : vector<2xi32>, memref<2xi32>
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<1xi32>, %arg1: index, %arg2: memref<2xi32>, %arg3: memref<1xi32>) {
  %cst = arith.constant dense<1> : vector<2xi32>
  %c0 = arith.constant 0 : index
  %c-13_i32 = arith.constant -13 : i32
  %0 = vector.create_mask %arg1 : vector<2xi1>
  %1 = vector.mask %0 { vector.transfer_read %arg0[%c0], %c-13_i32 : memref<1xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  vector.mask %0 { vector.transfer_write %1, %arg3[%c0] : vector<2xi32>, memref<1xi32> } : vector<2xi1>
  vector.transfer_write %cst, %arg2[%c0] {in_bounds = [true]} : vector<2xi32>, memref<2xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.materialize_masks
    } : !transform.any_op
    transform.yield
  }
}
