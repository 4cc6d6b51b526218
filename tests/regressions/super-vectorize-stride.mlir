// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=2 \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 1, 1, 1, 1, 1, 1 ), got ( 1, 2, 1, 2, 1, 1, 1 )

// affine-super-vectorize gives wrong values: argument 1 at [1]: expected 1, got
// 2.
func.func @kernel(%arg0: memref<7xi32>, %arg1: memref<7xi32>) {
  affine.for %arg2 = 0 to 4 {
    %0 = affine.load %arg0[%arg2 * 2] : memref<7xi32>
    affine.store %0, %arg1[%arg2] : memref<7xi32>
  }
  return
}
memref.global "private" @buffer0 : memref<7xi32> = dense<[1, 2, 1, 2, 1, 2, 1]>
memref.global "private" @buffer1 : memref<7xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<7xi32>
  %1 = memref.get_global @buffer1 : memref<7xi32>
  call @kernel(%0, %1) : (memref<7xi32>, memref<7xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %2 = vector.transfer_read %1[%c0], %c0_i32 {in_bounds = [true]} : memref<7xi32>, vector<7xi32>
  // CHECK: ( 1, 1, 1, 1, 1, 1, 1 )
  vector.print %2 : vector<7xi32>
  return
}
