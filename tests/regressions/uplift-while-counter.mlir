// RUN: mlir-opt %s -test-scf-uplift-while-to-for | mlir-opt -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}2{{[{][{]}}$}}, got 0

// test-scf-uplift-while-to-for gives wrong values: result 0 at []: expected 2,
// got 0.
func.func @kernel(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
  %c1_i32 = arith.constant 1 : i32
  %c2_i32 = arith.constant 2 : i32
  %0:2 = scf.while (%arg3 = %arg2, %arg4 = %arg1) : (i32, i32) -> (i32, i32) {
    %1 = arith.cmpi slt, %arg3, %arg0 : i32
    scf.condition(%1) %arg3, %arg4 : i32, i32
  } do {
  ^bb0(%arg3: i32, %arg4: i32):
    %1 = arith.addi %arg3, %c2_i32 : i32
    scf.yield %1, %c1_i32 : i32, i32
  }
  return %0#0 : i32
}
func.func @main() {
  %c1_i32 = arith.constant 1 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = call @kernel(%c1_i32, %c1_i32, %c0_i32) : (i32, i32, i32) -> i32
  // CHECK: {{^}}2{{$}}
  vector.print %0 : i32
  return
}
