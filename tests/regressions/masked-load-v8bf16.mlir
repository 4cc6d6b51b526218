// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Cannot select: {{.*}}: v8bf16,ch = masked_load

// AArch64 backend: a masked load of <8 x bfloat> cannot be selected with SVE.
//--- test.ll
; CHECK: ,@function
define <8 x bfloat> @kernel(ptr %arg, <8 x i1> %arg1, <8 x bfloat> %arg2) {
bb:
  %i = call <8 x bfloat> @llvm.masked.load.v8bf16.p0(ptr %arg, <8 x i1> %arg1, <8 x bfloat> %arg2)
  ret <8 x bfloat> %i
}
