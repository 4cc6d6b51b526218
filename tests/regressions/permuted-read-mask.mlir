// RUN: mlir-opt %s -convert-vector-to-scf | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 1, 1 ), ( 1, 1 ) ), ( ( 0, 1 ), ( 0, 1 ) ) ), got ( ( ( 1, 1 ), ( 0, 1 ) ), ( ( 1, 1 ), ( 0, 1 ) ) )

// convert-vector-to-scf: the mask of a permuted read is taken apart along the
// wrong dimension.
#map = affine_map<(d0, d1, d2) -> (d1, d0)>
func.func @kernel(%arg0: memref<2x2x2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c0_i32 = arith.constant 0 : i32
  %0 = vector.create_mask %c1, %c2 : vector<2x2xi1>
  %1 = vector.transfer_read %arg0[%c0, %c0, %c0], %c0_i32, %0 {permutation_map = #map} : memref<2x2x2xi32>, vector<2x2xi32>
  vector.transfer_write %1, %arg0[%c0, %c0, %c0] {permutation_map = #map} : vector<2x2xi32>, memref<2x2x2xi32>
  return
}
memref.global "private" @buffer0 : memref<2x2x2xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2x2x2xi32>
  call @kernel(%0) : (memref<2x2x2xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : memref<2x2x2xi32>, vector<2x2x2xi32>
  // CHECK: ( ( ( 1, 1 ), ( 1, 1 ) ), ( ( 0, 1 ), ( 0, 1 ) ) )
  vector.print %1 : vector<2x2x2xi32>
  return
}
