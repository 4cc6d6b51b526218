// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sme -verify-machineinstrs < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: Bad machine code: Expected a register operand

// AArch64 backend: a small constant index of a tile slice gives an instruction
// whose index register is never set.
//--- test.ll
; CHECK: za0h.s[w{{1[2-5]}},
define void @kernel(<vscale x 4 x i1> %mask, <vscale x 4 x float> %row) #0 {
  call void @llvm.aarch64.sme.write.horiz.nxv4f32(i32 0, i32 1, <vscale x 4 x i1> %mask, <vscale x 4 x float> %row)
  ret void
}
attributes #0 = { "aarch64_inout_za" "aarch64_pstate_sm_enabled" }
