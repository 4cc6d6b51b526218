// RUN: mlir-opt %s -convert-vector-to-scf=target-rank=0 | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1, 1 ), ( 1, 1, 1 ) )

// convert-vector-to-scf gives wrong values: argument 0 at [1, 0]: expected 1,
// got 3.3961514e+38.
func.func @kernel(%arg0: memref<2x3xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<2x3xf32>
  %c0 = arith.constant 0 : index
  vector.transfer_write %cst, %arg0[%c0, %c0] : vector<2x3xf32>, memref<2x3xf32>
  return
}
memref.global "private" @buffer0 : memref<2x3xf32> = dense<1.000000e+00>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2x3xf32>
  call @kernel(%0) : (memref<2x3xf32>) -> ()
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0], %cst {in_bounds = [true, true]} : memref<2x3xf32>, vector<2x3xf32>
  // CHECK: ( ( 1, 1, 1 ), ( 1, 1, 1 ) )
  vector.print %1 : vector<2x3xf32>
  return
}
