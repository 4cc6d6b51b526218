// RUN: mlir-opt %s -affine-loop-fusion | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 2, 1 ), ( 1, 2 ) ), got ( ( 1, 1 ), ( 1, 2 ) )

// affine-loop-fusion gives wrong values: argument 0 at [0, 0]: expected 2, got
// 1.
func.func @kernel(%arg0: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %c1_i32 = arith.constant 1 : i32
  affine.for %arg1 = 0 to 2 {
    affine.store %c1_i32, %arg0[%c0, %arg1] : memref<2x2xi32>
  }
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %arg0[%arg1, %arg1] : memref<2x2xi32>
    %1 = arith.addi %0, %c1_i32 : i32
    affine.store %1, %arg0[%arg1, %arg1] : memref<2x2xi32>
  }
  return
}
memref.global "private" @buffer0 : memref<2x2xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2x2xi32>
  call @kernel(%0) : (memref<2x2xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : memref<2x2xi32>, vector<2x2xi32>
  // CHECK: ( ( 2, 1 ), ( 1, 2 ) )
  vector.print %1 : vector<2x2xi32>
  return
}
