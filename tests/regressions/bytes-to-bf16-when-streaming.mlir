// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found ptrue

// AArch64 backend: eight floats are converted in one register. At 128 bits that predicate is all false.
//--- test.ll
; CHECK-NOT: ptrue p{{[0-9]+}}.s, vl8
define <5 x bfloat> @kernel(<5 x i8> %bytes) "aarch64_pstate_sm_enabled" {
  %floats = uitofp <5 x i8> %bytes to <5 x bfloat>
  ret <5 x bfloat> %floats
}
