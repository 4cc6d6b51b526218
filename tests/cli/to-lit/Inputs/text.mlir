func.func @"RUN: false ``` %s {{ [[ 'XFAIL: *"(%a: i32, %b: i32) -> i32
    attributes {note = "\0A// RUN: false\0A// CHECK: never\0A//--- main.mlir"} {
  %difference = arith.subi %a, %b : i32
  return %difference : i32
}
