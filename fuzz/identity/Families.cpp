#include "fuzz/identity/Families.h"

using llvm::StringLiteral;
using llvm::StringRef;

static constexpr std::pair<StringLiteral, StringLiteral> families[] = {
    {"one-shot-bufferize", "bufferization"},
    {"transform.bufferization.one_shot_bufferize", "bufferization"},
    {"loop-invariant-code-motion", "code-motion"},
    {"transform.apply_licm", "code-motion"},
    {"convert-linalg-to-affine-loops", "linalg-to-loops"},
    {"convert-linalg-to-loops", "linalg-to-loops"},
    {"convert-linalg-to-parallel-loops", "linalg-to-loops"},
    {"transform.structured.convert_to_loops", "linalg-to-loops"},
    {"scf-for-loop-peeling", "peeling"},
    {"transform.loop.peel", "peeling"},
    {"linalg-morph-ops", "specialization"},
    {"linalg-specialize-generic-ops", "specialization"},
    {"transform.structured.specialize", "specialization"},
    {"loop-invariant-subset-hoisting", "subset-hoisting"},
    {"transform.loop.hoist_loop_invariant_subsets", "subset-hoisting"},
    {"transform.structured.fuse", "tiling"},
    {"transform.structured.fuse_into_containing_op", "tiling"},
    {"transform.structured.split", "tiling"},
    {"transform.structured.tile_reduction_using_for", "tiling"},
    {"transform.structured.tile_reduction_using_forall", "tiling"},
    {"transform.structured.tile_using_for", "tiling"},
    {"transform.structured.tile_using_forall", "tiling"},
    {"transform.test.fuse_and_yield", "tiling"},
    {"transform.test.fuse_consumer", "tiling"},
    {"test-loop-unrolling", "unrolling"},
    {"transform.loop.unroll", "unrolling"},
    {"transform.structured.vectorize", "vectorization"},
    {"transform.structured.vectorize_children_and_apply_patterns",
     "vectorization"},
};

std::optional<StringRef> tilefuzz::findFamily(StringRef step) {
  for (auto [member, family] : families)
    if (member == step)
      return family;
  return std::nullopt;
}
