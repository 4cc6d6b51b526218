// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Cannot select: {{.*}}: ch = masked_store

// AArch64 backend: a masked store of <8 x bfloat> cannot be selected with SVE.
//--- test.ll
; CHECK: ,@function
define void @kernel(ptr %arg, <8 x i1> %arg1, <8 x bfloat> %arg2) {
bb:
  call void @llvm.masked.store.v8bf16.p0(<8 x bfloat> %arg2, ptr %arg, <8 x i1> %arg1)
  ret void
}
