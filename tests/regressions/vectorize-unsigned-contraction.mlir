// RUN: mlir-opt %s -transform-interpreter=entry-point=step1 \
// RUN:   | mlir-opt -lower-vector-mask -transform-interpreter=entry-point=step2 \
// RUN:   -test-transform-dialect-erase-schedule -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 4294967270 ) ), got ( ( -26 ) )

// structured.vectorize: with create_named_contraction, unsigned casts become
// signed.
func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<1x1xi32>, %arg2: memref<1x1xi64>) {
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : memref<1x1xi32>, memref<1x1xi32>) outs(%arg2 : memref<1x1xi64>)
  return
}
memref.global "private" @buffer0 : memref<1x1xi32> = dense<-27>
memref.global "private" @buffer1 : memref<1x1xi32> = dense<1>
memref.global "private" @buffer2 : memref<1x1xi64> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<1x1xi32>
  %1 = memref.get_global @buffer1 : memref<1x1xi32>
  %2 = memref.get_global @buffer2 : memref<1x1xi64>
  call @kernel(%0, %1, %2) : (memref<1x1xi32>, memref<1x1xi32>, memref<1x1xi64>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i64 = arith.constant 0 : i64
  %3 = vector.transfer_read %2[%c0, %c0], %c0_i64 {in_bounds = [true, true]} : memref<1x1xi64>, vector<1x1xi64>
  // CHECK: ( ( 4294967270 ) )
  vector.print %3 : vector<1x1xi64>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 {create_named_contraction} : !transform.any_op
    transform.yield
  }
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.sink_ops
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.vector.lower_contraction
      transform.apply_patterns.vector.lower_scan
    } : !transform.any_op
    transform.yield
  }
}
