// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found dup v{{[{][{]}}[0-9]+}}.2d, v{{[{][{]}}[0-9]+}}.d[0]

// AArch64 backend: a broadcast to a fixed vector uses the Advanced SIMD DUP,
// which is illegal in streaming mode.
//--- test.ll
; CHECK: smstart
; CHECK-NOT: dup v{{[0-9]+}}.2d, v{{[0-9]+}}.d[0]
define { { ptr, ptr, i64, [1 x i64], [1 x i64] }, { ptr, ptr, i64, [1 x i64], [1 x i64] } } @kernel(ptr %arg, <1 x double> %arg1, <13 x i1> %arg2) #0 {
bb:
  %i = shufflevector <1 x double> %arg1, <1 x double> %arg1, <13 x i32> zeroinitializer
  call void @llvm.masked.store.v13f64.p0(<13 x double> %i, ptr %arg, <13 x i1> %arg2)
  ret { { ptr, ptr, i64, [1 x i64], [1 x i64] }, { ptr, ptr, i64, [1 x i64], [1 x i64] } } zeroinitializer
}
attributes #0 = { "aarch64_pstate_sm_body" }
