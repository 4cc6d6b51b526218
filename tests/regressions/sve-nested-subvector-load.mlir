// RUN: split-file %s %t
// RUN: llc -O2 -mtriple=aarch64-unknown-linux-gnu -mattr=+sve < %t/test.ll | FileCheck %t/test.ll
// XFAIL: *
// FAILS-WITH: FileCheck: found ldr

// sve-nested-subvector-extract in LLVM IR: the part starts 8 * vscale bytes into
// the vector, but is loaded from byte 8.
//--- test.ll
; CHECK-NOT: ldr d0, [x0, #8]
define <2 x i32> @kernel(ptr %from) {
  %whole = load <vscale x 4 x i32>, ptr %from
  %half = call <vscale x 2 x i32> @llvm.vector.extract(<vscale x 4 x i32> %whole, i64 2)
  %part = call <2 x i32> @llvm.vector.extract(<vscale x 2 x i32> %half, i64 0)
  ret <2 x i32> %part
}
