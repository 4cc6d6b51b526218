// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found movi

// AArch64 backend: a caller that enters streaming mode for a call sets an
// argument of 0.0 afterwards, with MOVI, which is illegal there.
//--- test.ll
; CHECK: smstart
; CHECK-NOT: movi
; CHECK: bl callee
declare void @callee(float) "aarch64_pstate_sm_enabled"
define void @kernel() {
  call void @callee(float 0.0)
  ret void
}
