// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found fcvtxn s

// AArch64 backend: a conversion from f64 to bf16 uses FCVTXN, which is illegal
// in streaming mode.
//--- test.ll
; CHECK: ,@function
; CHECK-NOT: fcvtxn s{{[0-9]+}}, d{{[0-9]+}}
define bfloat @kernel(double %arg) #0 {
bb:
  %i = fptrunc double %arg to bfloat
  ret bfloat %i
}
attributes #0 = { "aarch64_pstate_sm_enabled" }
