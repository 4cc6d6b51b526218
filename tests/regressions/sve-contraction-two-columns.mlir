// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Do not know how to widen the result of this operator!

// AArch64 backend: a crash on the vectors of one lane that SVE's lowering makes
// of a contraction with [2] columns.
//--- test.ll
; CHECK: ,@function
define { <vscale x 1 x i64>, <vscale x 1 x i64> } @kernel(<vscale x 2 x i64> %lanes) {
  %halves = call { <vscale x 1 x i64>, <vscale x 1 x i64> } @llvm.vector.deinterleave2.nxv2i64(<vscale x 2 x i64> %lanes)
  ret { <vscale x 1 x i64>, <vscale x 1 x i64> } %halves
}
