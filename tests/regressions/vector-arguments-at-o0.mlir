// RUN: mlir-opt %s -arith-expand \
// RUN:   | mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf=full-unroll -expand-strided-metadata \
// RUN:   -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -O0 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 \
// RUN:   -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1 ) )

// The backend gives wrong values: result 0 at [0, 1]: expected 1, got
// 3.3961514e+38.
func.func @kernel(%arg0: vector<2x5xf32>, %arg1: vector<2x2xi32>) -> (vector<2x5xf32>, vector<2x2xi32>) {
  %0 = arith.ceildivsi %arg1, %arg1 : vector<2x2xi32>
  return %arg0, %0 : vector<2x5xf32>, vector<2x2xi32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : vector<2x5xf32>
  %cst_0 = arith.constant dense<1> : vector<2x2xi32>
  %0:2 = call @kernel(%cst, %cst_0) : (vector<2x5xf32>, vector<2x2xi32>) -> (vector<2x5xf32>, vector<2x2xi32>)
  // CHECK: ( ( 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1 ) )
  vector.print %0#0 : vector<2x5xf32>
  return
}
