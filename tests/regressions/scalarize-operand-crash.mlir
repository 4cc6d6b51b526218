// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Do not know how to scalarize this operator's operand!

// AArch64 backend: a crash in legalizing a vector of one element.
//--- test.ll
; CHECK: ,@function
define i64 @kernel(<1 x i1> %arg) #0 {
bb:
  br label %bb1
bb1:
  call void @llvm.masked.store.v1f64.p0(<1 x double> splat (double 1.000000e+00), ptr null, <1 x i1> %arg)
  br label %bb1
}
attributes #0 = { "aarch64_pstate_sm_body" }
