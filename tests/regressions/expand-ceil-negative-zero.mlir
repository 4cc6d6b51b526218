// RUN: mlir-opt %s -math-expand-ops | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( -0, -0.5 ), got ( 0, -0.5 )

// math-expand-ops gives wrong values: argument 0 at [0]: expected -0, got 0.
func.func @kernel(%arg0: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %0 = affine.load %arg0[%c0] : memref<2xf32>
  %1 = math.ceil %0 : f32
  affine.store %1, %arg0[%c0] : memref<2xf32>
  return
}
memref.global "private" @buffer0 : memref<2xf32> = dense<-5.000000e-01>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2xf32>
  call @kernel(%0) : (memref<2xf32>) -> ()
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0], %cst {in_bounds = [true]} : memref<2xf32>, vector<2xf32>
  // CHECK: ( -0, -0.5 )
  vector.print %1 : vector<2xf32>
  return
}
