// RUN: mlir-opt %s -transform-interpreter=entry-point=step1 -transform-interpreter=entry-point=step2 \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 3, 1 ), got ( 1, 3, 2 )

// transform.memref.erase_dead_alloc_and_stores gives wrong values: argument 0
// at [2]: expected 1, got 2.
func.func @kernel(%arg0: memref<3xf32>) {
  %c2 = arith.constant 2 : index
  %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 0.000000e+00 : f32
  %0 = vector.create_mask %c1 : vector<2xi1>
  scf.for %arg1 = %c0 to %c2 step %c1 {
    %1 = vector.mask %0 { vector.transfer_read %arg0[%c1], %cst_0 {in_bounds = [true]} : memref<3xf32>, vector<2xf32> } : vector<2xi1> -> vector<2xf32>
    %2 = arith.addf %1, %cst : vector<2xf32>
    vector.transfer_write %2, %arg0[%c1] {in_bounds = [true]} : vector<2xf32>, memref<3xf32>
  }
  return
}
memref.global "private" @buffer0 : memref<3xf32> = dense<1.000000e+00>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<3xf32>
  call @kernel(%0) : (memref<3xf32>) -> ()
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0], %cst {in_bounds = [true]} : memref<3xf32>, vector<3xf32>
  // CHECK: ( 1, 3, 1 )
  vector.print %1 : vector<3xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
    transform.yield
  }
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield
  }
}
