// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Do not know how to scalarize the result of this operator!

// AArch64 backend: a crash in legalizing a masked load of one element, in
// streaming mode.
//--- test.ll
; CHECK: ,@function
define <1 x half> @kernel(ptr %arg, <1 x i1> %arg1) #0 {
bb:
  %i = call <1 x half> @llvm.masked.load.v1f16.p0(ptr %arg, <1 x i1> %arg1, <1 x half> splat (half 0xHCA80))
  ret <1 x half> %i
}
attributes #0 = { "aarch64_pstate_sm_body" }
