// Stock transformations of arithmetic, and those that serve every dialect.

#include "generators/schedule/Rewrites.h"

namespace tilefuzz::generators {

static constexpr NamedRewriteRow scalarRewrites[] = {
    {"",
     8,
     {modulePass, "canonicalize{<region-simplify=aggressive|region-simplify="
                  "disabled|max-iterations=1|max-num-rewrites=2>}"}},
    {"", 1, {onFunctionBare, "<apply_cse to|apply_dce to>"}},
    {"func.call|memref.global", 2, {modulePass, "symbol-dce"}},
    {"func.call", 14, {modulePass, "inline"}},
    {"scf.if|scf.index_switch", 6, {modulePass, "<control-flow-sink|sccp>"}},
    {"cf.", 8, {modulePass, "<lift-cf-to-scf|sccp|canonicalize>"}},
    {"memref.alloca", 12, {modulePass, "<|sroa,>mem2reg"}},

    {"!array arith.|index.|affine.", 26, {modulePass, "canonicalize"}},
    {"!array type.i|type.index", 18, {modulePass, "int-range-optimizations"}},
    {"!array type.i|type.index",
     14,
     {modulePass, "arith-int-range-narrowing{int-bitwidths-supported=<8,16,32|"
                  "32|16,32>}"}},
    {"arith.divsi|arith.remsi|arith.cmpi|arith.m|arith.extsi|arith.ceil|"
     "arith.floor",
     4,
     {pass, "arith-unsigned-when-equivalent"}},
    {"arith.ceil|arith.floor|arith.max|arith.min", 8, {pass, "arith-expand"}},
    {"type.bf16 arith.extf|arith.truncf",
     12,
     {pass, "arith-expand{include-bf16}"}},
    {"!array type.bf16|type.f16",
     10,
     {pass, "arith-emulate-unsupported-floats{source-types=bf16,f16 "
            "target-type=f32}"}},
    {"!array !scf. !affine. !math. !index. type.i64",
     30,
     {pass, "test-arith-emulate-wide-int{function-prefix=kernel "
            "widest-int-supported=32}"}},
    {"!array !scf. !affine. !math. !index. !type.i64 type.i32",
     8,
     {pass, "test-arith-emulate-wide-int{function-prefix=kernel "
            "widest-int-supported=16}"}},

    // The expansions of the other functions lose accuracy by design.
    {"math.ceil|math.round|math.ctlz|math.clampf|math.rsqrt",
     50,
     {pass, "math-expand-ops{ops=ceil,round,roundeven,ctlz,clampf,rsqrt}"}},
    {"math. type.bf16|type.f16",
     16,
     {pass,
      "math-extend-to-supported-types{<|extra-types=f16 >target-type=f32}"}},
    {"!array arith.mulf arith.addf", 8, {pass, "math-uplift-to-fma"}},
    {"math.sin|math.cos", 8, {pass, "math-sincos-fusion"}},
    {"math.powf|math.fpowi|math.ipowi",
     50,
     {pass, "test-math-algebraic-simplification"}},
    {"math.ipowi|math.fpowi|math.ctlz",
     20,
     {modulePass, "convert-math-to-funcs{convert-ctlz}", ForLoops}},
    {"arith.|math. type.tensor !linalg.",
     3,
     {modulePass, "convert-elementwise-to-linalg", Linalg | Generics}},
};

llvm::ArrayRef<NamedRewriteRow> getScalarRewrites() { return scalarRewrites; }

} // namespace tilefuzz::generators
