// RUN: split-file %s %t
// RUN: opt -S -passes=inline < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: expected call void @streaming

// LLVM's inliner moves scalable vectors from a streaming function into a
// compatible one, where they get another length if VL is not SVL.
//--- test.ll
; CHECK-LABEL: define void @kernel
; CHECK: call void @streaming
target triple = "aarch64-unknown-linux-gnu"
define void @streaming(ptr %out) #0 "aarch64_pstate_sm_enabled" {
  store <vscale x 4 x float> splat (float 1.0), ptr %out
  ret void
}
define void @kernel(ptr %out) #0 "aarch64_pstate_sm_compatible" {
  call void @streaming(ptr %out)
  ret void
}
attributes #0 = {"target-features"="+sve,+sme"}
