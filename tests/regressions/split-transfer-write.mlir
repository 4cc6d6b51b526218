// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 2, 1 ), got ( 1, 2 )

// apply_patterns.vector.split_transfer_full_partial: a partial write copies the
// wrong part of its temporary buffer.
func.func @kernel(%arg0: memref<2xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
  %c1 = arith.constant 1 : index
  vector.transfer_write %cst, %arg0[%c1] : vector<2xf32>, memref<2xf32>
  return
}
memref.global "private" @buffer0 : memref<2xf32> = dense<2.000000e+00>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2xf32>
  call @kernel(%0) : (memref<2xf32>) -> ()
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0], %cst {in_bounds = [true]} : memref<2xf32>, vector<2xf32>
  // CHECK: ( 2, 1 )
  vector.print %1 : vector<2xf32>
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
