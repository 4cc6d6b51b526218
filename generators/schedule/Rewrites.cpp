// Chooses among the rewrites, of which those of generator version 3 are here.

#include "generators/schedule/Rewrites.h"

#include "generators/core/Table.h"

using namespace mlir;

namespace tilefuzz::generators {

void pass(PartialSchedule &partial, StringRef text) {
  partial.addPasses(("func.func(" + text + ")").str());
}

void modulePass(PartialSchedule &partial, StringRef text) {
  partial.addPasses(text.str());
}

void patterns(PartialSchedule &partial, StringRef text) {
  partial.script.applyPatterns(text);
}

/// `text` is an op's name and what follows its operand.
template <unsigned Results>
static void onFunction(PartialSchedule &partial, StringRef text) {
  auto [name, rest] = text.split(' ');
  partial.script.apply(name, partial.script.matchOps("func.func"), rest,
                       Results);
}

void onFunctionBare(PartialSchedule &partial, StringRef text) {
  partial.script.applyBare(text, partial.script.matchOps("func.func"));
}

void onOpsBare(PartialSchedule &partial, StringRef text) {
  auto [name, targets] = text.split(' ');
  partial.script.applyBare(name, partial.script.matchOps(targets));
}

/// Only what is invariant can be hoisted, so loop-invariant code goes first.
template <void (*Add)(PartialSchedule &, StringRef)>
static void afterLicm(PartialSchedule &partial, StringRef text) {
  if (partial.choices.chance(60))
    pass(partial, "loop-invariant-code-motion");
  Add(partial, text);
}

/// The IR may contain all of `All`, and contains none of `None`.
template <unsigned All, unsigned None = 0>
static bool when(const PartialSchedule &partial) {
  // No manual of these forbids scalable vectors, but version 3 avoided them.
  unsigned none = partial.choices.allows(4) ? None & ~(Scalable | Tiles) : None;
  // The analyses of affine loops take no account of aliases.
  if ((All & AffineLoops) && !(All & Allocations) && partial.choices.allows(4))
    none |= Aliases;
  return (partial.contents & All) == All && !partial.mayHave(none);
}

constexpr auto fixedVectors = when<Vectors, Scalable>;

static constexpr Row<PartialSchedule, Rewrite> rewrites[] = {
    {nullptr, 22, {modulePass, "canonicalize<|||{top-down=false}>"}},
    {nullptr, 4, {modulePass, "cse"}},
    {nullptr, 2, {modulePass, "<sccp|int-range-optimizations>"}},
    {nullptr, 1, {pass, "<arith-unsigned-when-equivalent|arith-expand>"}},
    {nullptr,
     2,
     {pass, "<resolve-shaped-type-result-dims|reify-result-shapes>"}},

    // Linalg.
    {when<Linalg>, 5, {pass, "linalg-generalize-named-ops", Generics}},
    {when<Generics>, 14, {pass, "linalg-specialize-generic-ops", Matmuls}},
    {when<Linalg>,
     3,
     {pass,
      "linalg-morph-ops{<named-to-category|named-to-generic|category-to-"
      "generic|generic-to-named>}",
      Generics}},
    {when<Linalg | Tensors>, 2, {pass, "linalg-fold-into-elementwise"}},
    {when<Generics | Tensors>,
     18,
     {pass, "linalg-fuse-elementwise-ops", Reshapes}},
    {when<Generics | Tensors>, 2, {pass, "linalg-inline-scalar-operands"}},
    {when<Linalg | UnitSizes>,
     12,
     {pass, "linalg-fold-unit-extent-dims<|{use-rank-reducing-slices}>",
      Reshapes | Slices}},
    {when<Linalg | UnitSizes>,
     4,
     {patterns, "linalg.fold_unit_extent_dims_via_<reshapes|slices>",
      Reshapes | Slices}},
    {when<Generics>, 3, {patterns, "linalg.erase_unnecessary_inputs"}},
    {when<Linalg | Tensors>, 3, {patterns, "linalg.fold_add_into_dest"}},
    {when<Linalg | ForLoops>, 3, {patterns, "linalg.tiling_canonicalization"}},
    {when<Matmuls | Tensors, Scalable>,
     5,
     {pass,
      "linalg-block-pack-matmul{block-factors=<2|3|4>,<2|4>,<2|3><| "
      "mnk-order=1,0,2| mnk-order=2,0,1><| lhs-transpose-outer-blocks=true| "
      "lhs-transpose-inner-blocks=true><| rhs-transpose-outer-blocks=false| "
      "rhs-transpose-inner-blocks=false>}",
      Packs | Generics}},
    {when<Linalg>,
     4,
     {onLinalgOps<2>, "structured.tile_using_for tile_sizes [<|0, ><2|3|1|4>]",
      ForLoops | Slices | UnitSizes}},
    {when<Linalg, Scalable>,
     10,
     {onFunction<1>,
      "structured.vectorize_children_and_apply_patterns "
      "<|{vectorize_nd_extract}|{vectorize_padding, "
      "vectorize_nd_extract}|{fold_type_extensions_into_contract}|{flatten_1d_"
      "depthwise_conv}|{disable_multi_reduction_to_contract_patterns}|{disable_"
      "transfer_permutation_map_lowering_patterns}>",
      Vectors | Reductions}},

    // Tensors.
    {when<Tensors | Slices>, 12, {pass, "fold-tensor-subset-ops"}},
    {when<Tensors | Slices>,
     12,
     {patterns, "tensor.<merge_consecutive_insert_extract_slice|drop_redundant_"
                "insert_slice_rank_expansion|fold_tensor_subset_ops_into_"
                "vector_transfers|fold_tensor_empty>"}},
    {when<Tensors | Slices>,
     2,
     {onOps, "structured.insert_slice_to_copy tensor.insert_slice", Linalg}},
    {when<Tensors | Reshapes>,
     12,
     {patterns,
      "tensor.<reassociative_reshape_folding|bubble_up_extract_slice|decompose_"
      "concat|fold_tensor_empty|rewrite_as_constant>",
      Slices}},
    {when<Tensors>, 2, {onFunctionBare, "structured.eliminate_empty_tensors"}},
    {when<Pads>,
     10,
     {patterns,
      "<linalg.decompose_pad|linalg.pad_vectorization|tensor.rewrite_as_"
      "constant aggressive>",
      Slices}},
    {when<Pads>,
     3,
     {onOps, "structured.rewrite_in_destination_passing_style tensor.pad",
      Linalg | Slices}},
    {when<Pads>, 2, {modulePass, "convert-tensor-to-linalg", Linalg | Slices}},
    {when<Packs>,
     25,
     {patterns,
      "<tensor.fold_into_pack_and_unpack|linalg.decompose_pack_unpack|linalg."
      "fold_pack_unpack_into_empty>",
      Pads | Slices}},

    // Loops.
    {when<ForLoops>, 4, {pass, "loop-invariant-code-motion"}},
    {when<ForLoops | Tensors>,
     9,
     {afterLicm<pass>, "loop-invariant-subset-hoisting"}},
    {when<ForLoops | Tensors | Vectors>,
     20,
     {afterLicm<pass>, "loop-invariant-subset-hoisting"}},
    {when<ForLoops>,
     5,
     {pass, "scf-for-loop-peeling<|{skip-partial=false}|{peel-front}>"}},
    {when<ForLoops>,
     6,
     {pass, "<scf-for-loop-canonicalization|scf-for-loop-specialization|scf-"
            "for-loop-range-folding|affine-simplify-min-max>"}},
    {when<Foralls, Tensors>, 4, {pass, "scf-forall-to-for", ForLoops}},
    {when<Foralls, Tensors>,
     4,
     {pass, "scf-forall-to-parallel", ParallelLoops}},
    {when<Linalg, Tensors>,
     5,
     {pass, "convert-linalg-to-parallel-loops", ParallelLoops | ForLoops}},
    {when<Linalg, Tensors>, 2, {pass, "convert-linalg-to-loops", ForLoops}},
    {when<ParallelLoops>,
     16,
     {pass, "scf-parallel-<loop-fusion|loop-fusion|loop-specialization|for-to-"
            "nested-fors|loop-tiling{parallel-loop-tile-sizes=2,3}|loop-tiling{"
            "parallel-loop-tile-sizes=3 no-min-max-bounds}>"}},
    // The bounds of an affine loop cannot depend on those of an scf loop.
    {when<Linalg, Tensors | ForLoops | anyParallel>,
     5,
     {pass, "convert-linalg-to-affine-loops", AffineLoops}},
    {when<AffineLoops, ForLoops | Foralls | ParallelLoops>,
     35,
     {pass, "affine-<scalrep|loop-fusion|loop-invariant-code-motion|loop-"
            "normalize|parallelize|loop-coalescing|loop-unroll{unroll-factor=2}"
            "|loop-tile{tile-size=2}>"}},

    // Buffers. Stock passes move allocations only before any are freed.
    {when<Allocations, Frees>, 10, {pass, "buffer-loop-hoisting"}},
    {when<Allocations | AffineLoops, Frees>,
     20,
     {pass, "buffer-loop-hoisting"}},
    {when<Allocations, Frees>,
     6,
     {pass, "<buffer-hoisting|promote-buffers-to-stack>"}},
    {when<Frees>, 4, {pass, "optimize-allocation-liveness"}},
    {when<Buffers | Slices>,
     10,
     {pass,
      "<fold-memref-alias-ops|fold-memref-alias-ops|expand-strided-metadata>"}},
    {when<Buffers>,
     2,
     {patterns, "memref.<extract_address_computations|resolve_ranked_shaped_"
                "type_result_dims>"}},
    {when<Allocations>,
     2,
     {onFunction<0>, "memref.erase_dead_alloc_and_stores"}},

    // Vectors.
    {when<Buffers | Vectors>,
     14,
     {onFunction<0>, "memref.erase_dead_alloc_and_stores"}},
    // Its manual rules out parallel loops.
    {when<Buffers | Vectors | ForLoops, anyParallel>,
     45,
     {afterLicm<onFunction<1>>,
      "structured.hoist_redundant_vector_transfers <|{verify_non_zero_trip}>"}},
    {when<Vectors | ForLoops, Tiles>,
     4,
     {onFunction<1>, "structured.hoist_redundant_vector_broadcasts"}},
    {when<Vectors, Tiles>,
     10,
     {patterns, "vector.lower_masked_transfers<|; "
                "vector.transfer_permutation_patterns>"}},
    {when<Vectors, Tiles>,
     14,
     {patterns, "vector.<transfer_permutation_patterns|cast_away_vector_"
                "leading_one_dim|drop_unit_dims_with_shape_cast|sink_ops|sink_"
                "mem_ops|fold_arith_extension>"}},
    {when<Vectors | Buffers, Tiles>,
     10,
     {patterns,
      "vector.<rank_reducing_subview_patterns|drop_inner_most_unit_dims_from_"
      "xfer_ops|lower_transfer>",
      Slices}},
    {when<Vectors | Buffers, Scalable>,
     5,
     {patterns,
      "vector.split_transfer_full_partial split_transfer_strategy = "
      "\"<linalg-copy|vector-transfer>\"",
      Linalg | Slices}},
    {when<Vectors | Buffers, Scalable>,
     5,
     {pass, "convert-vector-to-scf<|{full-unroll}|{target-rank=2}>", ForLoops}},
    {when<Reductions, Scalable>,
     35,
     {patterns, "vector.lower_multi_reduction lowering_strategy = "
                "\"<innerreduction|innerreduction|innerparallel>\""}},
    {when<Reductions, Scalable>,
     20,
     {patterns,
      "vector.reduction_to_contract<|; vector.fold_arith_extension>; "
      "vector.lower_contraction lowering_strategy = "
      "\"<outerproduct|dot|parallelarith>\"<|; vector.lower_outerproduct>"}},
    {fixedVectors,
     10,
     {patterns, "vector.<lower_broadcast|lower_masks|lower_create_mask|"
                "materialize_masks|lower_shape_cast|lower_gather>"}},
    {fixedVectors,
     4,
     {patterns, "vector.lower_transpose lowering_strategy = "
                "\"<eltwise|shuffle_1d|shuffle_16x16>\""}},
};

void addRewrite(PartialSchedule &partial) {
  SmallVector<const Rewrite *, 128> candidates;
  SmallVector<unsigned, 128> weights;
  auto offer = [&](const Rewrite &rewrite, unsigned weight) {
    candidates.push_back(&rewrite);
    weights.push_back(weight);
  };
  for (const Row<PartialSchedule, Rewrite> &row : rewrites)
    if (!row.applies || row.applies(partial))
      offer(row.build, row.weight);
  if (partial.choices.allows(4))
    for (ArrayRef<NamedRewriteRow> table :
         {getScalarRewrites(), getLoopRewrites(), getArrayRewrites(),
          getVectorRewrites()})
      for (const NamedRewriteRow &row : table)
        if (!partial.mayHave(row.forbids) && partial.mayHaveOps(row.needs))
          offer(row.rewrite, row.weight);
  const Rewrite &rewrite = *candidates[partial.choices.weighted(weights)];
  rewrite.add(partial, chooseAlternatives(partial.choices, rewrite.text));
  // One script for each, so that a reducer can drop it as a whole.
  partial.script.flushInto(partial.schedule);
  partial.contents |= rewrite.adds;
}

} // namespace tilefuzz::generators
