// RUN: mlir-opt %s -test-loop-permutation=permutation-map=1,0 \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 27, 20, 27, 20, 27, 20, 27, 20, 20 ), got ( 27, 20, 27, 20, 27, 20, 27, 20, 27 )

// test-loop-permutation gives wrong values: argument 0 at [0, 8]: expected 20,
// got 27.
func.func @kernel(%arg0: memref<9x9xi32>) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  affine.for %arg1 = 1 to 8 {
    affine.for %arg2 = 0 to 8 {
      %0 = memref.load %arg0[%arg1, %c1] : memref<9x9xi32>
      affine.store %0, %arg0[%c0 + %arg2, -%arg2 + 8] : memref<9x9xi32>
    }
  }
  return
}
memref.global "private" @buffer0 : memref<9x9xi32> = dense<[[27, 20, 27, 20, 27, 20, 27, 20, 27], [20, 27, 20, 27, 20, 27, 20, 27, 20], [27, 20, 27, 20, 27, 20, 27, 20, 27], [20, 27, 20, 27, 20, 27, 20, 27, 20], [27, 20, 27, 20, 27, 20, 27, 20, 27], [20, 27, 20, 27, 20, 27, 20, 27, 20], [27, 20, 27, 20, 27, 20, 27, 20, 27], [20, 27, 20, 27, 20, 27, 20, 27, 20], [27, 20, 27, 20, 27, 20, 27, 20, 27]]>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<9x9xi32>
  call @kernel(%0) : (memref<9x9xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true]} : memref<9x9xi32>, vector<9xi32>
  // CHECK: ( 27, 20, 27, 20, 27, 20, 27, 20, 20 )
  vector.print %1 : vector<9xi32>
  return
}
