// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected call @copy

// The call reads the buffer and writes the result, but is erased as a dead store.
// CHECK-LABEL: func @kernel(
// CHECK: call @copy
func.func @kernel(%value: i32, %out: memref<i32>) {
  %buffer = memref.alloc() : memref<i32>
  memref.store %value, %buffer[] : memref<i32>
  call @copy(%buffer, %out) : (memref<i32>, memref<i32>) -> ()
  return
}

func.func private @copy(%from: memref<i32>, %to: memref<i32>) {
  memref.copy %from, %to : memref<i32> to memref<i32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.memref.erase_dead_alloc_and_stores %root : (!transform.any_op) -> ()
    transform.yield
  }
}
