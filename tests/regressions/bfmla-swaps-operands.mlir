// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve2,+sve-b16b16,+bf16 < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found bfmla

// AArch64 backend: the first factor becomes the addend, so this computes a + b * c.
//--- test.ll
; CHECK-NOT: bfmla z0.h, p0/m, z1.h, z2.h
define <vscale x 4 x bfloat> @kernel(<vscale x 4 x bfloat> %a, <vscale x 4 x bfloat> %b, <vscale x 4 x bfloat> %c) {
  %sum = call <vscale x 4 x bfloat> @llvm.fmuladd.nxv4bf16(<vscale x 4 x bfloat> %a, <vscale x 4 x bfloat> %b, <vscale x 4 x bfloat> %c)
  ret <vscale x 4 x bfloat> %sum
}
