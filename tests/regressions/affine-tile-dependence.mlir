// RUN: mlir-opt %s -affine-loop-tile=tile-size=2 | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( -27, 20, -14, 7, -27, 20 ), ( -14, -27, -14, -27, -14, 7 ), ( -14, -14, -14, -27, -14, 20 ), ( -14, -14, -1

// affine-loop-tile gives wrong values: argument 0 at [2, 1]: expected -14, got
// -27.
func.func @kernel(%arg0: memref<6x6xi32>) {
  %c2 = arith.constant 2 : index
  affine.for %arg1 = 0 to 5 {
    affine.for %arg2 = 0 to 5 {
      %0 = affine.load %arg0[%arg2, %c2] : memref<6x6xi32>
      affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<6x6xi32>
    }
  }
  return
}
memref.global "private" @buffer0 : memref<6x6xi32> = dense<[[-27, 20, -14, 7, -27, 20], [-14, 7, -27, 20, -14, 7], [-27, 20, -14, 7, -27, 20], [-14, 7, -27, 20, -14, 7], [-27, 20, -14, 7, -27, 20], [-14, 7, -27, 20, -14, 7]]>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<6x6xi32>
  call @kernel(%0) : (memref<6x6xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : memref<6x6xi32>, vector<6x6xi32>
  // CHECK: ( ( -27, 20, -14, 7, -27, 20 ), ( -14, -27, -14, -27, -14, 7 ), ( -14, -14, -14, -27, -14, 20 ), ( -14, -14, -14, -14, -14, 7 ), ( -14, -14, -14, -14, -14, 20 ), ( -14, -14, -14, -14, -14, 7 ) )
  vector.print %1 : vector<6x6xi32>
  return
}
