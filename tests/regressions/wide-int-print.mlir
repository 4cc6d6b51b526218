// RUN: mlir-opt %s -test-arith-emulate-wide-int='function-prefix=kernel widest-int-supported=16' \
// RUN:   -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// test-arith-emulate-wide-int gives wrong values: event 1: expected nothing
// more, got a print of -1. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: i32) {
// WRONG-NEXT: %0 = llvm.bitcast %arg0 : i32 to vector<2xi16>
// WRONG-NEXT: vector.print %0 : vector<2xi16>
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: i32) {
  vector.print %arg0 : i32
  return
}
