// RUN: mlir-opt %s -canonicalize | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 0 ), got ( -1, 0 )

// canonicalize gives wrong values: argument 0 at [0]: expected 1, got -1.
func.func @kernel(%arg0: memref<2xi32>) {
  %c1_i32 = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c-1_i32 = arith.constant -1 : i32
  %0:3 = scf.while (%arg1 = %c0) : (index) -> (index, i32, i32) {
    %1 = arith.cmpi ult, %arg1, %c1 : index
    %2 = scf.if %1 -> (i32) {
      scf.yield %c1_i32 : i32
    } else {
      scf.yield %c-1_i32 : i32
    }
    scf.condition(%1) %arg1, %2, %2 : index, i32, i32
  } do {
  ^bb0(%arg1: index, %arg2: i32, %arg3: i32):
    memref.store %arg3, %arg0[%c0] : memref<2xi32>
    scf.yield %c1 : index
  }
  return
}
memref.global "private" @buffer0 : memref<2xi32> = dense<0>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2xi32>
  call @kernel(%0) : (memref<2xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32>, vector<2xi32>
  // CHECK: ( 1, 0 )
  vector.print %1 : vector<2xi32>
  return
}
