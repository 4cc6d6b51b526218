// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve2,+bf16 < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found scvtf

// AArch64 backend: 33685505 rounds to a tie in f32, and then to 33554432. The nearest bf16 is 33816576.
//--- test.ll
; CHECK-NOT: scvtf z0.s, p0/m, z0.d
define <vscale x 2 x bfloat> @kernel(<vscale x 2 x i64> %integers) {
  %floats = sitofp <vscale x 2 x i64> %integers to <vscale x 2 x bfloat>
  ret <vscale x 2 x bfloat> %floats
}
