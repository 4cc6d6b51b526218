// RUN: mlir-opt %s --unguarded-select-to-max

func.func @larger(%a: i32, %b: i32) -> i32 {
  %c = arith.cmpi sgt, %a, %b : i32
  %r = arith.select %c, %a, %b : i32
  return %r : i32
}
