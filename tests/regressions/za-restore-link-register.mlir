// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{.*}}x30

// AArch64 backend: the call that restores ZA after a lazy save overwrites x30,
// but the register allocator keeps values there across it.
//--- test.ll
; CHECK: bl __arm_tpidr2_restore
; CHECK: {{(mov|ldr)}} x30,
; CHECK: add x0, x30, #1
declare void @callee()
define i64 @kernel() "aarch64_inout_za" {
  call void @callee()
  %kept = call i64 asm sideeffect "mov $0, #2", "={lr}"()
  call void @llvm.aarch64.sme.zero(i32 255)
  %sum = call i64 asm sideeffect "add $0, $1, #1", "={x0},{lr}"(i64 %kept)
  ret i64 %sum
}
