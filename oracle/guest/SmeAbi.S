// The support routines of the SME procedure call standard (AAPCS64), and checks
// that a kernel keeps to that standard. A routine may use x16, x17 and its own
// arguments, and those that save or restore ZA also x14 and x15.

#ifdef __aarch64__
  .arch armv9-a+sme
  .text

.macro routine name
  .globl \name
  .type \name, %function
  .variant_pcs \name
\name:
.endm

// Ends the run, and names the rule that was broken.
.macro violation label, rule
  .pushsection .rodata
.Lrule\@:
  .asciz "\rule"
  .popsection
\label:
  adrp x0, .Lrule\@
  add x0, x0, :lo12:.Lrule\@
  b .Lreport
.endm

.macro branch_unless feature, label
  adrp x17, \feature
  ldrb w17, [x17, :lo12:\feature]
  cbz w17, \label
.endm

// A caller that counts on these registers should find out.
.macro spoil_and_return registers:vararg
  .irp register, \registers, x17
    mov \register, #0x7f7f7f7f7f7f7f7f
  .endr
  ret
.endm

// Applies `transfer` to each row of ZA that the TPIDR2 block at x17 describes.
.macro for_each_row transfer
  ldrh w14, [x17, #10]
  ldr w15, [x17, #12]
  orr w14, w14, w15
  cbnz w14, .Lreserved_bytes
  mrs x14, SVCR
  tbz x14, #1, .Lza_is_off
  ldrh w14, [x17, #8]
  ldr x16, [x17]
  cbz x16, 2f
  mov w15, wzr
1:
  cmp w15, w14
  b.hs 2f
  \transfer za[w15, 0], [x16]
  addsvl x16, x16, #1
  add w15, w15, #1
  b 1b
2:
.endm

routine __arm_tpidr2_save
  branch_unless tilefuzzHasSme, 2f
  mrs x17, TPIDR2_EL0
  cbz x17, 2f
  for_each_row str
  spoil_and_return x14, x15, x16

routine __arm_tpidr2_restore
  mrs x17, TPIDR2_EL0
  cbnz x17, .Lrestore_while_pending
  mov x17, x0
  for_each_row ldr
  spoil_and_return x14, x15, x16

routine __arm_za_disable
  branch_unless tilefuzzHasSme, 1f
  str x30, [sp, #-16]!
  bl __arm_tpidr2_save
  ldr x30, [sp], #16
  msr TPIDR2_EL0, xzr
  smstop za
1:
  spoil_and_return x14, x15, x16

routine __arm_sme_state
  mov x0, xzr
  mov x1, xzr
  branch_unless tilefuzzHasSme, 1f
  mrs x0, SVCR
  orr x0, x0, #0xc000000000000000
  mrs x1, TPIDR2_EL0
1:
  spoil_and_return x16

routine __arm_get_current_vg
  mov x0, xzr
  branch_unless tilefuzzHasSme, 1f
  mrs x17, SVCR
  tbnz x17, #0, 2f
1:
  branch_unless tilefuzzHasSve, 3f
2:
  cntd x0
3:
  spoil_and_return x16

// Goes on to the ordinary function at x9, which must be entered outside
// streaming mode and with ZA off or dormant. As any such function may, it
// commits a lazy save, so that the caller has to restore ZA.
routine tilefuzzEnterPrivateZa
  branch_unless tilefuzzHasSme, 1f
  mrs x17, SVCR
  cbz x17, 1f
  tbnz x17, #0, .Lcall_when_streaming
  mrs x17, TPIDR2_EL0
  cbz x17, .Lcall_with_live_za
  mov x10, x30
  bl __arm_za_disable
  mov x30, x10
1:
  mov x16, x9
  br x16

.macro for_each_saved_pair transfer
  \transfer x19, x20, [sp, #16]
  \transfer x21, x22, [sp, #32]
  \transfer x23, x24, [sp, #48]
  \transfer x25, x26, [sp, #64]
  \transfer x27, x28, [sp, #80]
  \transfer d8, d9, [sp, #96]
  \transfer d10, d11, [sp, #112]
  \transfer d12, d13, [sp, #128]
  \transfer d14, d15, [sp, #144]
.endm

// Calls x2 with x0 and x1. It must keep the callee-saved registers, and leave
// streaming mode and ZA off.
routine tilefuzzCallChecked
  stp x29, x30, [sp, #-160]!
  mov x29, sp
  for_each_saved_pair stp
  .irp number, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28
    mov x\number, #(\number << 56)
  .endr
  .irp number, 8, 9, 10, 11, 12, 13, 14, 15
    fmov d\number, #\number\().0
  .endr
  blr x2
  branch_unless tilefuzzHasSme, 1f
  mrs x0, SVCR
  tbnz x0, #0, .Lreturn_when_streaming
  mrs x1, TPIDR2_EL0
  orr x0, x0, x1
  cbnz x0, .Lreturn_with_za
1:
  cmp sp, x29
  b.ne .Lclobbered_register
  .irp number, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28
    mov x0, #(\number << 56)
    cmp x0, x\number
    b.ne .Lclobbered_register
  .endr
  .irp number, 8, 9, 10, 11, 12, 13, 14, 15
    fmov d0, #\number\().0
    fcmp d0, d\number
    b.ne .Lclobbered_register
  .endr
  for_each_saved_pair ldp
  ldp x29, x30, [sp], #160
  ret

violation .Lreserved_bytes, "the reserved bytes of a TPIDR2 block are not zero"
violation .Lza_is_off, "ZA is saved or restored while it is off"
violation .Lrestore_while_pending, "ZA is restored while a lazy save is pending"
violation .Lcall_when_streaming, "an ordinary function is called in streaming mode"
violation .Lcall_with_live_za, "an ordinary function is called with ZA on and no lazy save"
violation .Lreturn_when_streaming, "the kernel returns in streaming mode"
violation .Lreturn_with_za, "the kernel returns with ZA on or a lazy save pending"
violation .Lclobbered_register, "the kernel changes a callee-saved register"
.Lreport:
  branch_unless tilefuzzHasSme, 1f
  msr TPIDR2_EL0, xzr
  smstop
1:
  b tilefuzzReportBrokenAbi

// The C library's versions use instructions that streaming mode forbids.
routine __arm_sc_memcpy
routine __arm_sc_memmove
  cmp x0, x1
  b.hi 2f
  mov x14, xzr
1:
  cmp x14, x2
  b.hs 3f
  ldrb w15, [x1, x14]
  strb w15, [x0, x14]
  add x14, x14, #1
  b 1b
2:
  cbz x2, 3f
  sub x2, x2, #1
  ldrb w15, [x1, x2]
  strb w15, [x0, x2]
  b 2b
3:
  ret

routine __arm_sc_memset
  cbz x2, 1f
  sub x2, x2, #1
  strb w1, [x0, x2]
  b __arm_sc_memset
1:
  ret
#endif

  .section .note.GNU-stack, "", %progbits
