// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1, 2 ), ( 1, 1, 2 ), ( 2, 2, 2 ) )

// A step from convert-vector-to-llvm to the backend gives wrong values: result
// 0 at [1, 0]: expected 1, got 2139062143.
func.func @kernel(%arg0: memref<2x2xi32>) -> vector<3x3xi32> {
  %c0 = arith.constant 0 : index
  %c2_i32 = arith.constant 2 : i32
  %0 = vector.transfer_read %arg0[%c0, %c0], %c2_i32 : memref<2x2xi32>, vector<3x3xi32>
  return %0 : vector<3x3xi32>
}
memref.global "private" @buffer0 : memref<2x2xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2x2xi32>
  %1 = call @kernel(%0) : (memref<2x2xi32>) -> vector<3x3xi32>
  // CHECK: ( ( 1, 1, 2 ), ( 1, 1, 2 ), ( 2, 2, 2 ) )
  vector.print %1 : vector<3x3xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
    } : !transform.any_op
    transform.yield
  }
}
