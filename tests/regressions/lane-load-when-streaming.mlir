// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found ld1 { v

//--- test.ll
; The backend gives code that crashes: the kernel got SIGILL at 'ld1 { v3.s
; }[2], [x1], #4', which streaming mode forbids.
; CHECK: smstart
; CHECK-NOT: ld1 { v{{[0-9]+}}.s }[2], [x{{[0-9]+}}], #4
define <4 x i32> @kernel(ptr %arg, <4 x i32> %arg1) #0 {
bb:
  %i = getelementptr i8, ptr %arg, i64 4
  %i2 = load <1 x i32>, ptr %arg, align 4
  %i3 = load <1 x i32>, ptr %i, align 4
  %i4 = shufflevector <1 x i32> %i3, <1 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %i5 = shufflevector <1 x i32> %i2, <1 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %i6 = shufflevector <4 x i32> %i5, <4 x i32> %arg1, <4 x i32> <i32 4, i32 5, i32 0, i32 7>
  %i7 = or <4 x i32> %i4, %i6
  ret <4 x i32> %i7
}
attributes #0 = { "aarch64_pstate_sm_body" }
