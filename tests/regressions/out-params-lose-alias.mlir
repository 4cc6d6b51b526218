// RUN: mlir-opt %s -buffer-results-to-out-params | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( ( 2 ) ) ), ( ( ( 1 ) ) ) ), got ( ( ( ( 1 ) ) ), ( ( ( 1 ) ) ) )

// buffer-results-to-out-params gives wrong values: argument 0 at [0, 0, 0, 0]:
// expected 2, got 1.
func.func @kernel(%arg0: memref<2x1x1x1xi32>, %arg1: memref<2x2x1xi32>, %arg2: i1, %arg3: i32) {
  %c0 = arith.constant 0 : index
  %0:2 = call @outlined(%arg2, %arg1, %c0, %arg0) : (i1, memref<2x2x1xi32>, index, memref<2x1x1x1xi32>) -> (memref<2x1x1x1xi32>, i32)
  memref.store %arg3, %0#0[%c0, %c0, %c0, %c0] : memref<2x1x1x1xi32>
  return
}
func.func private @outlined(%arg0: i1, %arg1: memref<2x2x1xi32>, %arg2: index, %arg3: memref<2x1x1x1xi32>) -> (memref<2x1x1x1xi32>, i32) {
  %c1_i32 = arith.constant 1 : i32
  return %arg3, %c1_i32 : memref<2x1x1x1xi32>, i32
}
memref.global "private" @buffer0 : memref<2x1x1x1xi32> = dense<1>
memref.global "private" @buffer1 : memref<2x2x1xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2x1x1x1xi32>
  %1 = memref.get_global @buffer1 : memref<2x2x1xi32>
  %false = arith.constant false
  %c2_i32 = arith.constant 2 : i32
  call @kernel(%0, %1, %false, %c2_i32) : (memref<2x1x1x1xi32>, memref<2x2x1xi32>, i1, i32) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %2 = vector.transfer_read %0[%c0, %c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true, true]} : memref<2x1x1x1xi32>, vector<2x1x1x1xi32>
  // CHECK: ( ( ( ( 2 ) ) ), ( ( ( 1 ) ) ) )
  vector.print %2 : vector<2x1x1x1xi32>
  return
}
