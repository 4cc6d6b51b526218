// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::Operation::fold

// vector.transfer_read folder: a crash on a read of rank 0.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<i32>, %arg1: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xi32>
  %subview = memref.subview %alloc[%c0] [1] [1] : memref<1xi32> to memref<i32, strided<[], offset: ?>>
  memref.copy %arg0, %subview : memref<i32> to memref<i32, strided<[], offset: ?>>
  memref.copy %alloc, %arg1 : memref<1xi32> to memref<1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 {disable_transfer_permutation_map_lowering_patterns} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
