// RUN: mlir-opt %s -convert-vector-to-llvm | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 0, 1 ), got ( 0, 2 )

// convert-vector-to-llvm gives wrong values: result 0 at [1]: expected 1, got
// 2.
func.func @kernel(%arg0: memref<3xi32>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<[false, true]> : vector<2xi1>
  %cst_0 = arith.constant dense<0> : vector<2xi32>
  %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<3xi32> -> memref<i32>, index, index, index
  %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [2], strides: [2] : memref<i32> to memref<2xi32, strided<[2]>>
  %0 = vector.maskedload %reinterpret_cast[%c0], %cst, %cst_0 : memref<2xi32, strided<[2]>>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return %0 : vector<2xi32>
}
memref.global "private" @buffer0 : memref<3xi32> = dense<[1, 2, 1]>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<3xi32>
  %1 = call @kernel(%0) : (memref<3xi32>) -> vector<2xi32>
  // CHECK: ( 0, 1 )
  vector.print %1 : vector<2xi32>
  return
}
