// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found str{{.*}}z8

// sme-frame-vl-above-svl in LLVM IR: scalable registers are saved before streaming
// mode starts, at the length VL, in room that is counted in SVL.
//--- test.ll
; CHECK-NOT: str z8, {{.*}}mul vl
; CHECK: smstart
define void @kernel() "aarch64_pstate_sm_body" {
  %mask = alloca <vscale x 16 x i1>
  %lanes = alloca <vscale x 4 x float>
  store volatile <vscale x 16 x i1> zeroinitializer, ptr %mask
  store volatile <vscale x 4 x float> zeroinitializer, ptr %lanes
  ret void
}
