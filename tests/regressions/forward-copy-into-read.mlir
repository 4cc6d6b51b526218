// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 2 ) ), got ( ( 1 ) )

// structured.vectorize_children_and_apply_patterns: forwarding a copy into a
// transfer changes a buffer that is still read.
func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<1x1xi32>) -> memref<1x1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x1xi32>
  linalg.fill ins(%c1_i32 : i32) outs(%alloc : memref<1x1xi32>)
  %subview = memref.subview %alloc[0, 0] [1, 1] [1, 1] : memref<1x1xi32> to memref<1x1xi32, strided<[1, 1]>>
  memref.copy %arg0, %subview : memref<1x1xi32> to memref<1x1xi32, strided<[1, 1]>>
  linalg.copy ins(%alloc : memref<1x1xi32>) outs(%arg1 : memref<1x1xi32>)
  return %alloc : memref<1x1xi32>
}
memref.global "private" @buffer0 : memref<1x1xi32> = dense<2>
memref.global "private" @buffer1 : memref<1x1xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<1x1xi32>
  %1 = memref.get_global @buffer1 : memref<1x1xi32>
  %2 = call @kernel(%0, %1) : (memref<1x1xi32>, memref<1x1xi32>) -> memref<1x1xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %3 = vector.transfer_read %2[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : memref<1x1xi32>, vector<1x1xi32>
  // CHECK: ( ( 2 ) )
  vector.print %3 : vector<1x1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
