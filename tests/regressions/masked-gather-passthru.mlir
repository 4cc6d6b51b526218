// RUN: mlir-opt %s -lower-vector-mask | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1 ) ), got ( ( 0 ) )

// lower-vector-mask gives wrong values: result 0 at [0, 0]: expected 1, got 0.
func.func @gather(%arg0: memref<2x1xf32>, %arg1: vector<1x1xindex>, %arg2: vector<1x1xi1>, %arg3: vector<1x1xf32>) -> vector<1x1xf32> {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<true> : vector<1x1xi1>
  %0 = vector.mask %arg2 { vector.gather %arg0[%c0, %c0] [%arg1], %cst, %arg3 : memref<2x1xf32>, vector<1x1xindex>, vector<1x1xi1>, vector<1x1xf32> into vector<1x1xf32> } : vector<1x1xi1> -> vector<1x1xf32>
  return %0 : vector<1x1xf32>
}
memref.global "private" @buffer0 : memref<2x1xf32> = dense<1.000000e+00>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2x1xf32>
  %cst = arith.constant dense<1> : vector<1x1xindex>
  %cst_0 = arith.constant dense<false> : vector<1x1xi1>
  %cst_1 = arith.constant dense<1.000000e+00> : vector<1x1xf32>
  %1 = call @gather(%0, %cst, %cst_0, %cst_1) : (memref<2x1xf32>, vector<1x1xindex>, vector<1x1xi1>, vector<1x1xf32>) -> vector<1x1xf32>
  // CHECK: ( ( 1 ) )
  vector.print %1 : vector<1x1xf32>
  return
}
