// RUN: mlir-opt %s -canonicalize -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// canonicalize introduces a memory error: result 0 is uninitialised or poison
// at [], expected 1. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: i8) -> i32 {
// WRONG-NEXT: %c-56_i8 = arith.constant -56 : i8
// WRONG-NEXT: %0 = arith.addi %arg0, %c-56_i8 overflow<nsw> : i8
// WRONG-NEXT: %1 = arith.cmpi sgt, %0, %arg0 : i8
// WRONG-NEXT: %2 = arith.extui %1 : i1 to i32
// WRONG-NEXT: return %2 : i32
// WRONG-NEXT: }
func.func @kernel(%arg0: i8) -> i32 {
  %c100_i8 = arith.constant 100 : i8
  %0 = arith.addi %arg0, %c100_i8 overflow<nsw> : i8
  %1 = arith.addi %0, %c100_i8 overflow<nsw> : i8
  %2 = arith.cmpi sgt, %1, %arg0 : i8
  %3 = arith.extui %2 : i1 to i32
  return %3 : i32
}
