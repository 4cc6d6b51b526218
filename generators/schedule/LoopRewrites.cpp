// Stock transformations of scf and affine loops.

#include "generators/schedule/Rewrites.h"

namespace tilefuzz::generators {

/// The analyses of affine loops see neither other loops nor aliases.
constexpr unsigned notAffine = ForLoops | Foralls | ParallelLoops | Aliases;

static constexpr NamedRewriteRow loopRewrites[] = {
    {"scf.for", 3, {pass, "scf-for-to-while"}},
    {"scf.for",
     4,
     {pass, "test-loop-unrolling{unroll-factor=<2|3|4> loop-depth=<0|0|1>}"}},
    {"scf.for", 2, {patterns, "scf.for_loop_canonicalization"}},
    {"scf.for",
     1,
     {onOpsBare, "<loop.promote_if_one_iteration|loop.hoist_loop_invariant_"
                 "subsets> scf.for"}},
    {"scf.for", 1, {onOps<2>, "loop.outline scf.for {func_name = \"loop\"}"}},
    {"scf.while", 16, {pass, "test-scf-uplift-while-to-for", ForLoops}},
    {"scf.while",
     10,
     {pass,
      "test-wrap-scf-while-loop-in-zero-trip-check<|{force-create-check}>"}},
    {"scf.while|scf.if|scf.index_switch|scf.execute_region",
     20,
     {modulePass, "canonicalize"}},
    {"scf.while", 4, {pass, "loop-invariant-code-motion"}},
    {"scf.parallel",
     6,
     {pass, "test-scf-parallel-loop-collapsing{collapsed-indices-0=0,1}"}},
    {"scf.parallel",
     6,
     {pass, "test-parallel-loop-unrolling{unroll-factors=<2|1,2|2,2>}"}},
    {"scf.parallel",
     2,
     {onOps, "loop.parallel_for_to_nested_fors scf.parallel", ForLoops}},
    {"scf.forall",
     2,
     {onOps, "loop.forall_to_parallel scf.forall", ParallelLoops},
     Tensors},
    {"scf.forall",
     2,
     {onOps, "loop.forall_to_for scf.forall", ForLoops},
     Tensors},

    {"affine.for",
     60,
     {pass, "affine-loop-fusion<||{mode=producer}|{mode=sibling}|{maximal}|"
            "{compute-tolerance=2}|{local-buf-threshold=1 fast-mem-space=0}>"},
     notAffine},
    {"affine.for",
     24,
     {pass, "affine-loop-tile{<tile-size=2|tile-size=3|tile-sizes=2,3|tile-"
            "sizes=4,1,2|cache-size=1><|| separate>}"},
     notAffine},
    {"affine.for",
     16,
     {pass, "affine-loop-unroll{unroll-factor=<2|3|4|-1|-1 unroll-full-"
            "threshold=5><|| cleanup-unroll| unroll-up-to-factor| unroll-num-"
            "reps=2>}"}},
    {"affine.for",
     6,
     {pass, "affine-loop-unroll-jam{unroll-jam-factor=<2|3>}"},
     notAffine},
    {"affine.for",
     14,
     {pass, "affine-parallelize<|{max-nested=1}>"},
     notAffine},
    // It reorders the terms, which would change a sum of floats.
    {"affine.for",
     8,
     {pass, "affine-parallelize{parallel-reductions}"},
     notAffine | Floats},
    {"affine.for",
     10,
     {pass,
      "affine-super-vectorize{virtual-vector-size=<2|4|2,2 test-fastest-"
      "varying=1,0|4 test-fastest-varying=0>}",
      Vectors},
     notAffine | Vectors},
    {"affine.for",
     4,
     {pass,
      "affine-super-vectorize{virtual-vector-size=<2|4> vectorize-"
      "reductions}",
      Vectors},
     notAffine | Vectors | Floats},
    {"affine.for",
     12,
     {pass,
      "affine-data-copy-generate{generate-dma=false fast-mem-space=0 "
      "slow-mem-space=0<| fast-mem-capacity=1| skip-non-unit-stride-loops>}",
      Allocations | Frees},
     notAffine},
    {"affine.load", 18, {pass, "affine-scalrep"}, notAffine},
    {"affine.for", 12, {pass, "affine-loop-invariant-code-motion"}, notAffine},
    {"affine.for", 10, {pass, "affine-loop-normalize<|{promote-single-iter}>"}},
    {"affine.for", 8, {pass, "affine-loop-coalescing"}},
    {"affine.if", 14, {pass, "test-affine-loop-unswitch"}},
    {"affine.", 8, {pass, "affine-simplify-structures"}},
    {"affine.", 4, {modulePass, "lower-affine", ForLoops}},
    {"affine.for memref.load|memref.store",
     30,
     {pass, "affine-raise-from-memref"}},
    {"affine.load memref.subview|memref.expand|memref.collapse",
     40,
     {pass, "affine-fold-memref-alias-ops"}},
    {"affine.apply", 4, {pass, "test-decompose-affine-ops"}},
    {"affine.min|affine.max", 4, {pass, "affine-simplify-min-max"}},
    {"affine.min",
     2,
     {onOpsBare, "affine.simplify_min_max_affine_ops affine.min"}},
    {"affine.linearize|affine.delinearize",
     30,
     {pass, "affine-expand-index-ops<|-as-affine>"}},
};

llvm::ArrayRef<NamedRewriteRow> getLoopRewrites() { return loopRewrites; }

} // namespace tilefuzz::generators
