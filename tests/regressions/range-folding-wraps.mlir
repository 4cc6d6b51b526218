// RUN: mlir-opt %s -scf-for-loop-range-folding \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1 ), got ( 2 )

// scf-for-loop-range-folding gives wrong values: argument 0 at [0]: expected 1,
// got 2.
func.func @kernel(%arg0: memref<1xi32>, %arg1: tensor<2x1x2xi32>, %arg2: tensor<2x1x2xi32>) {
  %c1 = arith.constant 1 : index
  %c1_i32 = arith.constant 1 : i32
  %c-1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  scf.for unsigned %arg3 = %c0 to %c1 step %c1 {
    %0 = arith.addi %arg3, %c-1 : index
    %1 = arith.cmpi ult, %c0, %c0 : index
    %2:2 = scf.if %1 -> (tensor<2x1x2xi32>, index) {
      scf.yield %arg2, %0 : tensor<2x1x2xi32>, index
    } else {
      memref.store %c1_i32, %arg0[%c0] : memref<1xi32>
      scf.yield %arg1, %0 : tensor<2x1x2xi32>, index
    }
  }
  return
}
memref.global "private" @buffer0 : memref<1xi32> = dense<2>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<1xi32>
  %cst = arith.constant dense<1> : tensor<2x1x2xi32>
  call @kernel(%0, %cst, %cst) : (memref<1xi32>, tensor<2x1x2xi32>, tensor<2x1x2xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0], %c0_i32 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
  // CHECK: ( 1 )
  vector.print %1 : vector<1xi32>
  return
}
