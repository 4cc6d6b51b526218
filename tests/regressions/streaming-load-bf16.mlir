// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Cannot select: {{.*}}: v4bf16,ch = load

// AArch64 backend: a load of <4 x bfloat> at an offset cannot be selected in
// streaming mode.
//--- test.ll
; CHECK: ,@function
define <4 x bfloat> @kernel(ptr %from) "aarch64_pstate_sm_body" {
  %second = getelementptr i8, ptr %from, i64 2
  %lanes = load <4 x bfloat>, ptr %second, align 2
  ret <4 x bfloat> %lanes
}
