// The table of what kernels may call: each name, and the address that stands
// for it.

.macro provide_as_it_is label, target
  .pushsection .rodata
.Lname\@:
  .asciz "\label"
  .popsection
  .quad .Lname\@, \target
.endm

// On AArch64, an ordinary function is entered through a check of SME's state.
.macro provide label, target
#ifdef __aarch64__
  .pushsection .text
  .balign 4
.Lchecked\@:
  adrp x9, :got:\target
  ldr x9, [x9, :got_lo12:\target]
  b tilefuzzEnterPrivateZa
  .popsection
  provide_as_it_is \label, .Lchecked\@
#else
  provide_as_it_is \label, \target
#endif
.endm

.macro provide_each names:vararg
  .irp name, \names
    provide \name, \name
  .endr
.endm

.macro provide_routines names:vararg
  .irp name, \names
    provide_as_it_is \name, \name
  .endr
.endm

.macro provide_for_float stem
  provide \stem\()f, \stem\()f
.endm

.macro provide_math names:vararg
  provide_each \names
  .irp name, \names
    provide_for_float \name
  .endr
.endm

  .data
  .balign 8
  .globl tilefuzzSymbols
tilefuzzSymbols:
  provide malloc, tilefuzzMalloc
  provide calloc, tilefuzzCalloc
  provide aligned_alloc, tilefuzzAlignedAlloc
  provide free, tilefuzzFree
  provide_each abort, memcpy, memmove, memset, memcmp, bcmp, memrefCopy
  provide_math acos, acosh, asin, asinh, atan, atan2, atanh, cbrt, ceil
  provide_math copysign, cos, cosh, erf, erfc, exp, exp10, exp2, expm1, fabs
  provide_math floor, fma, fmax, fmin, fmod, ldexp, log, log10, log1p, log2
  provide_math nearbyint, pow, rint, round, roundeven, sin, sincos, sinh, sqrt
  provide_math tan, tanh, trunc
  provide_each __truncsfbf2, __truncdfbf2, __powisf2, __powidf2
  provide_each __divti3, __udivti3, __modti3, __umodti3
#ifdef __aarch64__
  provide_routines __arm_tpidr2_save, __arm_tpidr2_restore, __arm_za_disable
  provide_routines __arm_sme_state, __arm_get_current_vg
  provide_routines __arm_sc_memcpy, __arm_sc_memmove, __arm_sc_memset
#else
  provide_each __extendhfsf2, __extendhfdf2, __truncsfhf2, __truncdfhf2
#endif
  .quad 0, 0

  .section .note.GNU-stack, "", %progbits
