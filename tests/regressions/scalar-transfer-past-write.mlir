// RUN: mlir-opt %s -test-scalar-vector-transfer-lowering | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1 ), got ( 2 )

// test-scalar-vector-transfer-lowering gives wrong values: argument 3 at []:
// expected 1, got 2.
func.func @kernel(%arg0: memref<1xf32>, %arg1: f32, %arg2: memref<1x2x2xf32>, %arg3: memref<f32>) -> vector<2x2xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0], %arg1 : memref<1xf32>, vector<f32>
  memref.store %arg1, %arg0[%c0] : memref<1xf32>
  %1 = vector.transfer_read %arg2[%c0, %c0, %c0], %arg1 : memref<1x2x2xf32>, vector<2x2xf32>
  vector.transfer_write %0, %arg3[] : vector<f32>, memref<f32>
  return %1 : vector<2x2xf32>
}
memref.global "private" @buffer0 : memref<1xf32> = dense<1.000000e+00>
memref.global "private" @buffer1 : memref<1x2x2xf32> = dense<1.000000e+00>
memref.global "private" @buffer2 : memref<f32> = dense<1.000000e+00>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<1xf32>
  %cst = arith.constant 2.000000e+00 : f32
  %1 = memref.get_global @buffer1 : memref<1x2x2xf32>
  %2 = memref.get_global @buffer2 : memref<f32>
  %3 = call @kernel(%0, %cst, %1, %2) : (memref<1xf32>, f32, memref<1x2x2xf32>, memref<f32>) -> vector<2x2xf32>
  %cst_0 = arith.constant 0.000000e+00 : f32
  %4 = vector.transfer_read %2[], %cst_0 : memref<f32>, vector<f32>
  // CHECK: ( 1 )
  vector.print %4 : vector<f32>
  return
}
