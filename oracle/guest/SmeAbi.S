// The support routines of the SME procedure call standard, for a machine that
// has SME. They may use x14 to x17 and their own arguments, and nothing else.

#ifdef __aarch64__
  .arch armv9-a+sme
  .text

.macro routine name
  .globl \name
  .type \name, %function
  .variant_pcs \name
\name:
.endm

// Applies `transfer` to each row of ZA that the block at `block` describes.
.macro for_each_row transfer, block
  ldrh w14, [\block, #8]
  ldr x16, [\block]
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
  mrs x17, TPIDR2_EL0
  cbz x17, 2f
  for_each_row str, x17
  ret

routine __arm_tpidr2_restore
  for_each_row ldr, x0
  ret

routine __arm_za_disable
  str x30, [sp, #-16]!
  bl __arm_tpidr2_save
  ldr x30, [sp], #16
  msr TPIDR2_EL0, xzr
  smstop za
  ret

routine __arm_sme_state
  mrs x0, SVCR
  orr x0, x0, #0xc000000000000000
  mrs x1, TPIDR2_EL0
  ret

routine __arm_get_current_vg
  cntd x0
  ret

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
