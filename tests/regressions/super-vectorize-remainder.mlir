// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 1, 1, 1, 1, 2 ), got ( 1, 1, 1, 1, 1, 1 )

// affine-super-vectorize gives wrong values: argument 0 at [5]: expected 2, got
// 1.
func.func @kernel(%arg0: memref<6xi32>) {
  %c1_i32 = arith.constant 1 : i32
  affine.for %arg1 = 0 to 5 {
    affine.store %c1_i32, %arg0[%arg1] : memref<6xi32>
  }
  return
}
memref.global "private" @buffer0 : memref<6xi32> = dense<2>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<6xi32>
  call @kernel(%0) : (memref<6xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0], %c0_i32 {in_bounds = [true]} : memref<6xi32>, vector<6xi32>
  // CHECK: ( 1, 1, 1, 1, 1, 2 )
  vector.print %1 : vector<6xi32>
  return
}
