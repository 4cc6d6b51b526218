// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Expanding reductions for scalable vectors is undefined.

// AArch64 backend: a crash on an ordered reduction of a scalable vector that
// has no instruction.
//--- test.ll
; CHECK: ,@function
define float @kernel() #0 {
bb:
  %i = call float @llvm.vp.reduce.fadd.nxv4f32(float 0.000000e+00, <vscale x 4 x float> zeroinitializer, <vscale x 4 x i1> zeroinitializer, i32 0)
  ret float %i
}
attributes #0 = { "aarch64_pstate_sm_body" }
