// RUN: mlir-opt %s --unguarded-divide-by-shift

func.func @eighth(%x: i32) -> i32 {
  %c8 = arith.constant 8 : i32
  %r = arith.divui %x, %c8 : i32
  return %r : i32
}
