// RUN: split-file %s %t
// RUN: opt -S -passes=inline -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: expected call void @streaming

// LLVM's inliner moves a call that returns a scalable vector out of a streaming
// function. The vector then crosses a change of mode, which traps if VL is not SVL.
//--- test.ll
; CHECK-LABEL: define void @kernel
; CHECK: call void @streaming
declare <vscale x 4 x float> @callee() "aarch64_pstate_sm_enabled"
define void @streaming() "aarch64_pstate_sm_enabled" {
  %unused = call <vscale x 4 x float> @callee()
  ret void
}
define void @kernel() {
  call void @streaming()
  ret void
}
