// Only a real change by the user's own passes counts as one.

// DEFINE: %{check} = tilefuzz check --target host
// RUN: %{check} %s --entry folds --pipeline fold-memref-alias-ops 2>&1 | FileCheck %s --check-prefix=NO
// RUN: %{check} %s --entry aliases --pipeline fold-memref-alias-ops 2>&1 | FileCheck %s --check-prefix=YES
// RUN: not %{check} %S/Inputs/fails-in-lowering.mlir --known none --pipeline linalg-generalize-named-ops 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NO

// NO: changed the IR in 0 of 1 case
// YES: changed the IR in 1 of 1 case

func.func @folds(%x: i32) -> i32 {
  %unused = arith.muli %x, %x : i32
  %c1 = arith.constant 1 : i32
  %y = arith.subi %x, %c1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.addi %c1, %c2 : i32
  %z = arith.muli %y, %c3 : i32
  return %z : i32
}

func.func @aliases(%a: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %view = memref.subview %a[1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
  %x = memref.load %view[%c0] : memref<2xi32, strided<[1], offset: 1>>
  return %x : i32
}
