// RUN: mlir-opt %s -convert-scf-to-cf -convert-to-llvm \
// RUN:   | mlir-runner -entry-point-result=i32 | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{.*}}got 86

// convert-scf-to-cf lets the counter wrap, so a loop of one trip goes on. With
// a step that never reaches the bound, it would not end.
// CHECK: {{^}}1{{$}}
func.func @main() -> i32 {
  %first = arith.constant 253 : i8
  %end = arith.constant 255 : i8
  %step = arith.constant 3 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %trips = scf.for unsigned %i = %first to %end step %step iter_args(%count = %zero) -> (i32) : i8 {
    %next = arith.addi %count, %one : i32
    scf.yield %next : i32
  }
  return %trips : i32
}
