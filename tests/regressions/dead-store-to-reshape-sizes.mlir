// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected memref.store

// transform.memref.erase_dead_alloc_and_stores gives wrong values: argument 0
// at [0, 0, 0]: expected 2, got 1.
// CHECK-LABEL: func @kernel(
// CHECK: memref.store
func.func @kernel(%arg0: memref<2x2x2xi32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c2_i32 = arith.constant 2 : i32
  %alloca = memref.alloca() : memref<1xindex>
  memref.store %c8, %alloca[%c0] : memref<1xindex>
  %reshape = memref.reshape %arg0(%alloca) : (memref<2x2x2xi32>, memref<1xindex>) -> memref<8xi32>
  memref.store %c2_i32, %reshape[%c0] : memref<8xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield
  }
}
