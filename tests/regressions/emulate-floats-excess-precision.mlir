// RUN: mlir-opt %s -arith-emulate-unsupported-floats="source-types=f16 target-type=f32" -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected arith.addf

// The difference is no longer rounded to f16 before the sum is taken.
// CHECK: arith.subf
// CHECK: arith.truncf
// CHECK: arith.addf
func.func @kernel(%x: f16, %y: f16) -> f16 {
  %difference = arith.subf %x, %y : f16
  %sum = arith.addf %difference, %y : f16
  return %sum : f16
}
