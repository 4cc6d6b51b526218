// RUN: mlir-opt %s -affine-loop-fusion | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 2 ), got ( 3 )

// affine-loop-fusion gives wrong values: argument 1 at [0]: expected 2, got 3.
func.func @kernel(%arg0: memref<1xi32>, %arg1: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %c1_i32 = arith.constant 1 : i32
  affine.for %arg2 = 0 to 1 {
    %0 = affine.load %arg0[%c0] : memref<1xi32>
    %1 = arith.addi %c1_i32, %0 : i32
    affine.store %1, %arg1[%c0] : memref<1xi32>
    %2 = affine.load %arg1[%c0] : memref<1xi32>
    affine.store %2, %arg0[%c0] : memref<1xi32>
  }
  affine.for %arg2 = 0 to 1 {
    affine.for %arg3 = 0 to 1 {
      %0 = affine.load %arg0[%c0] : memref<1xi32>
      affine.store %0, %arg1[%c0] : memref<1xi32>
    }
  }
  return
}
memref.global "private" @buffer0 : memref<1xi32> = dense<1>
memref.global "private" @buffer1 : memref<1xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<1xi32>
  %1 = memref.get_global @buffer1 : memref<1xi32>
  call @kernel(%0, %1) : (memref<1xi32>, memref<1xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %2 = vector.transfer_read %1[%c0], %c0_i32 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
  // CHECK: ( 2 )
  vector.print %2 : vector<1xi32>
  return
}
