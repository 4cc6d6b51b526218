// RUN: split-file %s %t
// RUN: llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu \
// RUN:   -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -asm-verbose=false < %t/test.ll \
// RUN:   | not FileCheck %t/test.ll --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// AArch64 backend: a store of <3 x i64> truncated to <3 x i8> writes the wrong
// bytes. The WRONG lines are the code that comes out now.
//--- test.ll
; WRONG: kernel:
; WRONG-NEXT: .cfi_startproc
; WRONG-NEXT: sub sp, sp, #32
; WRONG-NEXT: .cfi_def_cfa_offset 32
; WRONG-NEXT: ldr q0, [x0]
; WRONG-NEXT: ldr x8, [x0, #16]
; WRONG-NEXT: str b0, [x1]
; WRONG-NEXT: str x8, [sp, #16]
; WRONG-NEXT: ldr q0, [sp, #16]
; WRONG-NEXT: stur b0, [x1, #1]
; WRONG-NEXT: add sp, sp, #32
; WRONG-NEXT: ret
define void @kernel(ptr %arg, ptr %arg1) {
bb:
  %i = load <3 x i64>, ptr %arg, align 8
  %i2 = trunc <3 x i64> %i to <3 x i8>
  store <3 x i8> %i2, ptr %arg1, align 1
  ret void
}
