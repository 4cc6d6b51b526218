#include "fuzz/identity/Released.h"

using namespace tilefuzz;

const KnownIssues &tilefuzz::getShippedWorkarounds() {
  static const KnownIssues issues{
      {.id = "sme-frame-vl-above-svl",
       .workaround = {{"-aarch64-split-sve-objects=false"}}},
      {.id = "za-restore-link-register",
       .workaround = {.backendFlags = {"-reserve-regs-for-regalloc=LR"},
                      .since = 4}}};
  return issues;
}

// The ids that the lists had in release 0.1.0.

const llvm::StringLiteral tilefuzz::defaultListIdentity =
    " sme-frame-vl-above-svl bufferize-insert-into-invariant "
    "fcvtxn-when-streaming dealloc-in-vector-mask bufferize-returned-slice "
    "masked-load-v8bf16 masked-store-bf16 subview-dropped-dims";

const llvm::StringLiteral tilefuzz::upstreamListIdentity =
    " address-computation-in-mask bubble-up-rank-zero "
    "buffer-hoist-affine-parallel bufferize-loop-alloc-layout "
    "bufferize-masked-write bufferize-permuted-write "
    "bufferize-rank-reducing-insert canonicalize-rank-reducing-slice "
    "canonicalize-rank-reducing-subview cast-in-vector-mask column-read-bounds"
    " decompose-pack-crash decompose-unpack-slices elide-masked-reduction "
    "empty-tile-pack empty-tile-scaled-map expand-shape-dynamic-crash "
    "expand-strided-in-affine flatten-broadcast flatten-named-elementwise "
    "flatten-permutation fold-add-into-dest-crash fold-alias-in-mask "
    "fold-masked-overwrite fold-masked-read-write fold-read-rank-zero-crash "
    "fold-subview-offset-type for-specialization-results "
    "forward-copy-into-read fuse-elementwise-reads-init "
    "fuse-init-into-reduction-loop fuse-init-partial-cover fuse-producer-crash"
    " fuse-producer-later-use fuse-producer-strided-slice hoist-broadcast "
    "hoist-pad-crash hoist-pad-dynamic hoist-transfer-masks "
    "hoist-transfer-padding hoist-transfer-select-alias "
    "hoist-transfer-zero-trip img2col-depthwise insert-slice-to-copy-rank "
    "int-range-affine-crash lift-transpose-subview masked-integer-division "
    "masked-load-i1 masked-store-i1 multi-reduction-scalable "
    "ordered-scalable-reduction pack-index pad-fill-crash "
    "parallel-tiling-steps partial-reduction-forall-offset "
    "partial-reduction-index partial-reduction-mixed-shapes "
    "peel-front-zero-trip permuted-read-mask permuted-write-mask "
    "rewrite-pad-constant scalarize-operand-crash scalarize-result-crash "
    "select-on-negation sme-strided-tile-load specialize-broadcast-shapes "
    "specialize-drops-unary specialize-split-batch "
    "specialize-transposed-batch-matmul specialize-unsigned-casts "
    "split-reduction-dynamic split-reduction-index split-transfer-hang "
    "split-transfer-in-mask split-transfer-write subset-hoisting-masks "
    "subset-hoisting-zero-trip subview-metadata-sizes tile-constant-map "
    "tile-floordiv-map tile-mod-map tile-pad-result-type tile-reversed-map "
    "transpose-matmul-unsigned truncating-store-v3i8 unit-dims-pad-type "
    "unit-dims-strided-hang unit-dims-window-map vector-of-i1-packed "
    "vector-to-scf-in-mask vectorize-dot-contraction vectorize-extract-stride "
    "vectorize-rank-reducing-insert vectorize-unsigned-contraction";
