// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Cannot select: {{.*}}: nxv4i1,ch = masked_load

// AArch64 backend: a masked load of a vector of i1 cannot be selected with SVE.
//--- test.ll
; CHECK: ,@function
define <vscale x 4 x i1> @kernel(<vscale x 4 x i1> %arg) {
bb:
  %i = call <vscale x 4 x i1> @llvm.masked.load.nxv4i1.p0(ptr null, <vscale x 4 x i1> %arg, <vscale x 4 x i1> %arg)
  ret <vscale x 4 x i1> %i
}
