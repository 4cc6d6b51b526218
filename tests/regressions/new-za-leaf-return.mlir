// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sme < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: x30

// AArch64 backend: a function with new ZA that calls nothing else does not save
// its return address, and loses it when it commits its caller's lazy save.
//--- test.ll
; CHECK: x30
; CHECK: bl __arm_tpidr2_save
define void @kernel() "aarch64_new_za" {
  call void @llvm.aarch64.sme.zero(i32 1)
  ret void
}
