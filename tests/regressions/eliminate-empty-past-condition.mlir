// RUN: mlir-opt %s -eliminate-empty-tensors -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 2, 2 ), got ( 1, 1 )

// one-shot-bufferize gives wrong values: argument 0 at [0]: expected 2, got 1.
func.func @kernel(%arg0: memref<2xi32>, %arg1: i1) {
  %c1_i32 = arith.constant 1 : i32
  %0 = tensor.empty() : tensor<2xi32>
  %1 = linalg.fill ins(%c1_i32 : i32) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
  scf.if %arg1 {
    bufferization.materialize_in_destination %1 in restrict writable %arg0 : (tensor<2xi32>, memref<2xi32>) -> ()
  }
  return
}
memref.global "private" @buffer0 : memref<2xi32> = dense<2>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2xi32>
  %false = arith.constant false
  call @kernel(%0, %false) : (memref<2xi32>, i1) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32>, vector<2xi32>
  // CHECK: ( 2, 2 )
  vector.print %1 : vector<2xi32>
  return
}
