// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Cannot select: {{.*}}: ch = masked_store

// AArch64 backend: a masked store of a vector of i1 cannot be selected with
// SVE.
//--- test.ll
; CHECK: ,@function
define { ptr, ptr, i64, [2 x i64], [2 x i64] } @kernel(<vscale x 16 x i1> %arg) {
bb:
  br label %bb1
bb1:
  call void @llvm.masked.store.nxv16i1.p0(<vscale x 16 x i1> %arg, ptr null, <vscale x 16 x i1> %arg)
  br label %bb1
}
