// RUN: mlir-opt %s -scf-parallel-loop-tiling='parallel-loop-tile-sizes=3 no-min-max-bounds' \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 1 ), ( 2 ), ( 2 ) ), ( ( 2 ), ( 2 ), ( 2 ) ), ( ( 1 ), ( 2 ), ( 2 ) ) ), got ( ( ( 1 ), ( 2 ), ( 2 ) ), (

// scf-parallel-loop-tiling: with no-min-max-bounds, iterations of a loop whose
// step is not 1 are skipped.
func.func @kernel(%arg0: memref<3x3x1xi32>) {
  %c3 = arith.constant 3 : index
  %c1_i32 = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%arg1, %arg2) = (%c0, %c0) to (%c3, %c1) step (%c2, %c1) {
    %subview = memref.subview %arg0[%arg1, %c0, 0] [1, 1, %c1] [1, 1, 1] : memref<3x3x1xi32> to memref<1x1x?xi32, strided<[3, 1, 1], offset: ?>>
    linalg.fill ins(%c1_i32 : i32) outs(%subview : memref<1x1x?xi32, strided<[3, 1, 1], offset: ?>>)
    scf.reduce
  }
  return
}
memref.global "private" @buffer0 : memref<3x3x1xi32> = dense<2>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<3x3x1xi32>
  call @kernel(%0) : (memref<3x3x1xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : memref<3x3x1xi32>, vector<3x3x1xi32>
  // CHECK: ( ( ( 1 ), ( 2 ), ( 2 ) ), ( ( 2 ), ( 2 ), ( 2 ) ), ( ( 1 ), ( 2 ), ( 2 ) ) )
  vector.print %1 : vector<3x3x1xi32>
  return
}
