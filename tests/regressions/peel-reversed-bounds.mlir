// RUN: mlir-opt %s -scf-for-loop-peeling \
// RUN:   | mlir-opt \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops' \
// RUN:   -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf=full-unroll -expand-strided-metadata \
// RUN:   -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1 ), got ( 2 )

// scf-for-loop-peeling: the last trip is peeled off a loop whose upper bound is
// below its lower bound, and then runs.
func.func @kernel(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = scf.for %arg2 = %c2 to %c1 step %c2 iter_args(%arg3 = %arg0) -> (tensor<1xf32>) {
    scf.yield %arg1 : tensor<1xf32>
  }
  return %0 : tensor<1xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<1xf32>
  %cst_0 = arith.constant dense<2.000000e+00> : tensor<1xf32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0], %cst_1 {in_bounds = [true]} : tensor<1xf32>, vector<1xf32>
  // CHECK: ( 1 )
  vector.print %1 : vector<1xf32>
  return
}
