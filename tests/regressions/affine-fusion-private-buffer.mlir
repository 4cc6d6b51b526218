// RUN: mlir-opt %s -affine-loop-fusion | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 3, 1, 1 )

// affine-loop-fusion introduces a memory error: 'affine.load' at read at [1] is
// outside sizes [1].
func.func @kernel(%arg0: memref<3xi32>, %arg1: memref<3xi32>) {
  %c1_i32 = arith.constant 1 : i32
  affine.for %arg2 = 0 to 3 {
    affine.store %c1_i32, %arg1[%arg2] : memref<3xi32>
    affine.store %c1_i32, %arg0[1] : memref<3xi32>
  }
  affine.for %arg2 = 1 to 3 {
    %0 = affine.load %arg0[2] : memref<3xi32>
    affine.store %0, %arg1[0] : memref<3xi32>
  }
  return
}
memref.global "private" @buffer0 : memref<3xi32> = dense<[1, 2, 3]>
memref.global "private" @buffer1 : memref<3xi32> = dense<[43, 5, -1]>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<3xi32>
  %1 = memref.get_global @buffer1 : memref<3xi32>
  call @kernel(%0, %1) : (memref<3xi32>, memref<3xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %2 = vector.transfer_read %0[%c0], %c0_i32 {in_bounds = [true]} : memref<3xi32>, vector<3xi32>
  // CHECK: ( 1, 1, 3 )
  vector.print %2 : vector<3xi32>
  %3 = vector.transfer_read %1[%c0], %c0_i32 {in_bounds = [true]} : memref<3xi32>, vector<3xi32>
  // CHECK: ( 3, 1, 1 )
  vector.print %3 : vector<3xi32>
  return
}
