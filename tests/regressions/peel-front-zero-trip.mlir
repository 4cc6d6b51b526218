// RUN: mlir-opt %s -scf-for-loop-peeling=peel-front | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1 )

// scf-for-loop-peeling: the first trip is peeled off a loop that may never run.
func.func @kernel(%arg0: memref<1xi32>, %arg1: index) {
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %c1 = arith.constant 1 : index
  scf.for %arg2 = %c0 to %arg1 step %c1 {
    %0 = vector.transfer_read %arg0[%c1], %c0_i32 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
    vector.transfer_write %0, %arg0[%c0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32>
  }
  return
}
memref.global "private" @buffer0 : memref<1xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<1xi32>
  %c0 = arith.constant 0 : index
  call @kernel(%0, %c0) : (memref<1xi32>, index) -> ()
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0], %c0_i32 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
  // CHECK: ( 1 )
  vector.print %1 : vector<1xi32>
  return
}
