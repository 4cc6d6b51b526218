// RUN: mlir-opt %s -scf-for-loop-range-folding | mlir-opt -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}1{{[{][{]}}$}}, got 0

// scf-for-loop-range-folding gives wrong values: result 0 at []: expected 1,
// got 0.
func.func @kernel(%arg0: memref<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c-1 = arith.constant -1 : index
  %c0_i32 = arith.constant 0 : i32
  %0 = scf.for %arg1 = %c0 to %c1 step %c1 iter_args(%arg2 = %c0_i32) -> (i32) {
    %1 = arith.muli %arg1, %c-1 : index
    %2 = memref.load %arg0[%1] : memref<2xi32>
    scf.yield %2 : i32
  }
  return %0 : i32
}
memref.global "private" @buffer0 : memref<2xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<2xi32>
  %1 = call @kernel(%0) : (memref<2xi32>) -> i32
  // CHECK: {{^}}1{{$}}
  vector.print %1 : i32
  return
}
