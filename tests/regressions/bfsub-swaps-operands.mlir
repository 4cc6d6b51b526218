// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve2,+sve-b16b16 < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found bfsub

// AArch64 backend: BFSUB is taken to be commutative, so this computes a - b.
//--- test.ll
; CHECK-NOT: bfsub z0.h, p0/m, z0.h, z1.h
define <4 x bfloat> @kernel(<4 x bfloat> %a, <4 x bfloat> %b) {
  %difference = fsub <4 x bfloat> %b, %a
  ret <4 x bfloat> %difference
}
