// RUN: mlir-opt %s -arith-int-range-narrowing=int-bitwidths-supported=8 | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found arith.minsi

// From 128 on, the byte is negative as an i8, and so counts as the lesser.
// CHECK-NOT: arith.minsi {{.*}} : i8
func.func @kernel(%byte: i8) -> i32 {
  %c31 = arith.constant 31 : i32
  %wide = arith.extui %byte : i8 to i32
  %least = arith.minsi %wide, %c31 : i32
  return %least : i32
}
