# The further upstream defects that `--profile upstream` has met, for
# `--known upstream`. docs/known-issues.md describes the format;
# tests/regressions has an XFAIL test for each wrong-code entry. Where the cures
# of two entries can help the same case, the one that changes less comes first.
format: 2
issues:
  - id: address-computation-in-mask
    reason: >
      apply_patterns.memref.extract_address_computations: a subview is put
      inside vector.mask: invalid IR.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [memref.extract_address_computations]
    symptoms: ["'vector.mask' op expects only one operation to mask"]
    trigger: transfer in-mask
    cure: mask-operand
    reproducer: reproducers/address-computation-in-mask.mlir

  - id: bubble-up-rank-zero
    reason: >
      apply_patterns.tensor.bubble_up_extract_slice: a tensor of rank 0 is
      expanded to a dynamic size, which bufferizes to invalid IR.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [tensor.bubble_up_extract_slice]
    symptoms: ["memrefs can only be extended/collapsed with/from ones"]
    trigger: tensor.expand_shape rank-zero
    cure: remove-op
    reproducer: reproducers/bubble-up-rank-zero.mlir

  - id: buffer-hoist-affine-parallel
    link: https://github.com/llvm/llvm-project/issues/225149
    reason: >
      buffer-loop-hoisting: a buffer is hoisted out of affine.parallel, whose
      iterations then share it.
    versions: ["22"]
    steps: [buffer-loop-hoisting, transform.bufferization.buffer_loop_hoisting]
    verdicts: [race]
    trigger: affine.parallel
    cure: lower-affine
    reproducer: reproducers/buffer-hoist-affine-parallel.mlir

  - id: bufferize-loop-alloc-layout
    reason: >
      one-shot-bufferize: a loop that starts from a slice gets an allocation
      with a dynamic offset: invalid IR.
    versions: ["22"]
    steps: [bufferization]
    symptoms: ["'memref.alloc' op symbol operand count"]
    trigger: loop on-tensors
    cure: remove-op
    reproducer: reproducers/bufferize-loop-alloc-layout.mlir

  - id: bufferize-permuted-write
    reason: >
      one-shot-bufferize: a write along a leading dimension is taken to
      overwrite the whole tensor.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [mismatch, memory-error]
    trigger: vector.transfer_write on-tensors lower-rank|permuted
    cure: identity-map
    reproducer: reproducers/bufferize-permuted-write.mlir

  - id: bufferize-masked-write
    reason: >
      one-shot-bufferize: a masked write is taken to overwrite the whole tensor.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [mismatch, memory-error]
    trigger: vector.transfer_write on-tensors masked !in-mask
    cure: drop-mask
    reproducer: reproducers/bufferize-masked-write.mlir

  - id: bufferize-rank-reducing-insert
    reason: >
      one-shot-bufferize: an insertion into a strided slice gives a subview of
      the wrong layout: invalid IR.
    versions: ["22"]
    steps: [bufferization]
    symptoms: ["or a rank-reduced version"]
    trigger: rank-reducing on-tensors
    cure: keep-rank
    reproducer: reproducers/bufferize-rank-reducing-insert.mlir

  - id: canonicalize-rank-reducing-slice
    link: https://github.com/llvm/llvm-project/pull/178118
    reason: >
      tensor.extract_slice canonicalization: folding a constant size drops the
      wrong unit dimension.
    versions: ["22"]
    patterns:
      - "ConstantArgumentFolder<mlir::tensor::ExtractSliceOp"
      - "ChainedTensorCast"
    trigger: tensor.extract_slice rank-reducing
    cure: keep-rank
    reproducer: reproducers/canonicalize-rank-reducing-slice.mlir

  - id: canonicalize-rank-reducing-subview
    reason: >
      memref.subview canonicalization: folding constants into a subview with a
      strided unit dimension changes its rank: invalid IR.
    versions: ["22"]
    steps: [canonicalize, buffer-deallocation-pipeline]
    verdicts: [invalid-ir]
    symptoms:
      - "'memref.cast' op operand type"
      - "to match the result rank of indexing_map"
    trigger: memref.subview rank-reducing
    cure: remove-op
    also:
      - patterns: ["ConstantArgumentFolder<mlir::memref::SubViewOp"]
        verdicts: [invalid-ir]
        trigger: memref.subview rank-reducing
        cure: remove-op
    reproducer: reproducers/canonicalize-rank-reducing-subview.mlir

  - id: cast-in-vector-mask
    reason: >
      canonicalize: a tensor.cast is put inside vector.mask: invalid IR.
    versions: ["22"]
    patterns: ["FoldTensorCastProducerOp"]
    symptoms: ["'vector.mask' op expects only one operation to mask"]
    trigger: transfer in-mask on-tensors
    cure: mask-operand
    reproducer: reproducers/cast-in-vector-mask.mlir

  - id: column-read-bounds
    reason: >
      arm-sme-vector-legalization: a masked read of a column becomes a loop of
      loads that ignores the mask.
    versions: ["22"]
    steps: [arm-sme-vector-legalization]
    patterns: ["LowerColumnTransferReadToLoops"]
    trigger: vector.transfer_read scalable one-lane
    cure: remove-op
    reproducer: reproducers/column-read-bounds.mlir

  - id: decompose-pack-crash
    reason: >
      apply_patterns.linalg.decompose_pack_unpack: a crash on a pack with an
      outer dimension that is neither tiled nor known to be 1.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [linalg.decompose_pack_unpack]
    symptoms: ["mlir::isZeroInteger", "expected the number of 'sizes' to match"]
    trigger: linalg.pack
    cure: remove-op
    reproducer: reproducers/decompose-pack-crash.mlir

  - id: decompose-unpack-slices
    reason: >
      apply_patterns.linalg.decompose_pack_unpack: an unpack with permuted outer
      dimensions gets wrong slices: invalid IR.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [linalg.decompose_pack_unpack]
    symptoms: ["offset values, got", "runs out-of-bounds"]
    trigger: linalg.unpack outer_dims_perm=array
    cure: remove-op
    also:
      - patterns: [DecomposeOuterUnitDimsUnPackOpPattern]
        trigger: linalg.unpack outer_dims_perm=array
        cure: remove-op
    reproducer: reproducers/decompose-unpack-slices.mlir

  - id: elide-masked-reduction
    reason: >
      vector.multi_reduction canonicalization: a masked reduction over a unit
      dimension loses its accumulator in masked-off lanes.
    versions: ["22"]
    patterns: ["ElideUnitDimsInMultiDimReduction"]
    trigger: vector.multi_reduction masked
    cure: drop-mask
    reproducer: reproducers/elide-masked-reduction.mlir

  - id: empty-tile-pack
    reason: >
      structured.tile_using_forall: a thread without work gets a slice of
      negative size from a linalg.pack.
    versions: ["22"]
    steps: [transform.structured.tile_using_forall]
    symptoms: [negative-size]
    trigger: linalg.pack target
    cure: remove-op
    reproducer: reproducers/empty-tile-pack.mlir

  - id: empty-tile-scaled-map
    reason: >
      structured.tile_reduction_using_forall: a thread without work gets a slice
      of negative size from a scaled access.
    versions: ["22"]
    steps: [tiling]
    symptoms: [negative-size]
    trigger: scaled-map
    cure: zero-scale
    reproducer: reproducers/empty-tile-scaled-map.mlir

  - id: expand-shape-dynamic-crash
    reason: >
      expand-strided-metadata: a crash on a memref.expand_shape with two dynamic
      sizes in one group.
    versions: ["22"]
    patterns: ["ExpandShape"]
    verdicts: [compiler-crash]
    trigger: memref.expand_shape dynamic-shape
    cure: remove-op
    reproducer: reproducers/expand-shape-dynamic-crash.mlir

  - id: expand-strided-in-affine
    reason: >
      expand-strided-metadata: a subview in nested affine loops gives an invalid
      affine symbol.
    versions: ["22"]
    steps: [expand-strided-metadata, transform.apply_patterns]
    symptoms: ["cannot be used as a symbol"]
    trigger: memref.subview in-affine-loop
    cure: lower-affine
    reproducer: reproducers/expand-strided-in-affine.mlir

  - id: flatten-named-elementwise
    reason: >
      structured.flatten_elementwise: a linalg.elementwise keeps its old maps:
      invalid IR.
    versions: ["22"]
    steps: [transform.structured.flatten_elementwise]
    symptoms: ["'linalg.elementwise' op"]
    trigger: linalg.elementwise
    cure: generalize
    reproducer: reproducers/flatten-named-elementwise.mlir

  - id: flatten-broadcast
    reason: >
      structured.flatten_elementwise: an operand that is broadcast is collapsed
      as if it were not.
    versions: ["22"]
    steps: [transform.structured.flatten_elementwise]
    trigger: target broadcast-operand
    cure: drop-broadcasts
    reproducer: reproducers/flatten-broadcast.mlir

  - id: flatten-permutation
    reason: >
      structured.flatten_elementwise: an operand that is permuted is collapsed
      to rank 0: invalid IR.
    versions: ["22"]
    steps: [transform.structured.flatten_elementwise]
    trigger: target permuted-operand
    cure: transpose-operands
    reproducer: reproducers/flatten-permutation.mlir

  - id: flatten-mixed-shapes
    reason: >
      structured.flatten_elementwise: operands that disagree on static sizes
      give an expand_shape that bufferizes to invalid IR.
    versions: ["22"]
    steps: [transform.structured.flatten_elementwise]
    trigger: target mixed-shapes
    cure: static-shapes
    reproducer: reproducers/flatten-mixed-shapes.mlir

  - id: fold-add-into-dest-crash
    reason: >
      apply_patterns.linalg.fold_add_into_dest: a crash on an addition of a
      contraction's result.
    versions: ["22"]
    patterns: ["FoldAddIntoDest"]
    verdicts: [compiler-crash]
    trigger: linalg.add
    cure: remove-op
    reproducer: reproducers/fold-add-into-dest-crash.mlir

  - id: fold-alias-in-mask
    reason: >
      fold-memref-alias-ops: index arithmetic is put inside vector.mask: invalid
      IR.
    versions: ["22"]
    steps: [fold-memref-alias-ops, transform.apply_patterns]
    options: [fold-memref-alias-ops, memref.fold_memref_alias_ops]
    symptoms: ["'vector.mask' op expects only one operation to mask"]
    trigger: transfer in-mask on-buffers
    cure: mask-operand
    reproducer: reproducers/fold-alias-in-mask.mlir

  - id: fold-masked-overwrite
    reason: >
      vector.transfer_write canonicalization: a write is dropped because a
      later, masked one seems to overwrite it.
    versions: ["22"]
    patterns: ["FoldWaw"]
    trigger: vector.transfer_write masked on-tensors
    cure: drop-mask
    reproducer: reproducers/fold-masked-overwrite.mlir

  - id: fold-masked-read-write
    link: https://github.com/llvm/llvm-project/pull/192966
    reason: >
      vector.transfer_write folder: a masked read and a write of it fold to the
      source tensor.
    versions: ["22"]
    fold: vector.transfer_write
    trigger: transfer masked on-tensors
    cure: drop-mask
    reproducer: reproducers/fold-masked-read-write.mlir

  - id: fold-read-rank-zero-crash
    reason: >
      vector.transfer_read folder: a crash on a read of rank 0.
    versions: ["22"]
    symptoms: ["mlir::vector::TransferReadOp::fold"]
    trigger: rank-zero !func.return
    cure: remove-op
    reproducer: reproducers/fold-read-rank-zero-crash.mlir

  - id: fold-subview-offset-type
    reason: >
      fold-memref-alias-ops: two subviews fold to one with a constant offset,
      but keep the dynamic type: invalid IR.
    versions: ["22"]
    steps: [fold-memref-alias-ops, transform.apply_patterns]
    options: [fold-memref-alias-ops, memref.fold_memref_alias_ops]
    symptoms: ["or a rank-reduced version"]
    trigger: memref.subview
    cure: hide-operands
    reproducer: reproducers/fold-subview-offset-type.mlir

  - id: for-specialization-results
    reason: >
      scf-for-loop-specialization: a crash on a loop with results.
    versions: ["22"]
    steps: [scf-for-loop-specialization]
    verdicts: [compiler-crash, invalid-ir]
    trigger: scf.for has-results
    cure: hide-operands
    reproducer: reproducers/for-specialization-results.mlir

  - id: forward-copy-into-read
    reason: >
      structured.vectorize_children_and_apply_patterns: forwarding a copy into a
      transfer changes a buffer that is still read.
    versions: ["22"]
    patterns: ["LinalgCopyVTRForwardingPattern"]
    trigger: memref.copy
    cure: linalg-copy
    reproducer: reproducers/forward-copy-into-read.mlir

  - id: fuse-elementwise-reads-init
    reason: >
      linalg-fuse-elementwise-ops: a producer that reads its init is fused
      without it.
    versions: ["22"]
    patterns: ["FuseElementwiseOps"]
    trigger: reads-init !reduction
    cure: ignore-init
    reproducer: reproducers/fuse-elementwise-reads-init.mlir

  - id: tile-mod-map
    reason: >
      structured.tile_using_for: a mod access gets a slice of the wrong offset
      and size.
    versions: ["22"]
    steps: [tiling, transform.structured.scalarize]
    trigger: mod-map
    cure: zero-mod
    reproducer: reproducers/tile-mod-map.mlir

  - id: tile-reversed-map
    link: https://github.com/llvm/llvm-project/issues/113021
    reason: >
      structured.tile_using_for: a decreasing access gets a slice of the wrong
      offset and size.
    versions: ["22"]
    steps: [tiling, transform.structured.scalarize]
    trigger: reversed-map
    cure: zero-reversal
    reproducer: reproducers/tile-reversed-map.mlir

  - id: tile-floordiv-map
    link: https://github.com/iree-org/iree/issues/20824
    reason: >
      structured.tile_using_for: each tile restarts a floordiv access.
    versions: ["22"]
    steps: [tiling, transform.structured.scalarize]
    trigger: div-map
    cure: zero-div
    reproducer: reproducers/tile-floordiv-map.mlir

  - id: tile-constant-map
    reason: >
      structured.fuse_into_containing_op: an access at a constant index gets a
      slice of one element, but keeps its index: invalid IR.
    versions: ["22"]
    steps: [tiling, transform.structured.scalarize]
    trigger: constant-map
    cure: zero-constant
    reproducer: reproducers/tile-constant-map.mlir

  - id: fuse-producer-strided-slice
    reason: >
      structured.fuse_into_containing_op: the slice's stride is ignored.
    versions: ["22"]
    steps:
      - transform.structured.fuse_into_containing_op
      - transform.structured.fuse
    trigger: tensor.extract_slice strided
    cure: copy-source
    reproducer: reproducers/fuse-producer-strided-slice.mlir

  - id: fuse-init-into-reduction-loop
    link: https://github.com/llvm/llvm-project/issues/58398
    reason: >
      structured.fuse: the fill of an accumulator moves into a tiled reduction
      loop; arguably the caller's duty.
    versions: ["22"]
    steps: [transform.structured.fuse]
    verdicts: [mismatch, memory-error]
    trigger: reduction target computed-init
    cure: copy-init
    reproducer: reproducers/fuse-init-into-reduction-loop.mlir

  - id: fuse-producer-crash
    reason: >
      structured.fuse_into_containing_op: a crash on a producer that is also
      returned.
    versions: ["22"]
    steps: [transform.structured.fuse_into_containing_op]
    verdicts: [compiler-crash]
    trigger: target used-after-loop
    cure: clone-for-later-uses
    reproducer: reproducers/fuse-producer-crash.mlir

  - id: fuse-producer-later-use
    reason: >
      structured.fuse_into_containing_op: a use after the loop gets the tiles of
      the producer, though they overlap or do not cover it.
    versions: ["22"]
    steps: [transform.structured.fuse_into_containing_op]
    verdicts: [mismatch, memory-error, race]
    trigger: target used-after-loop
    cure: clone-for-later-uses
    reproducer: reproducers/fuse-producer-later-use.mlir

  - id: fuse-init-partial-cover
    reason: >
      structured.fuse_into_containing_op: an init moves into a loop whose slices
      overlap, or do not cover it.
    versions: ["22"]
    steps: [transform.structured.fuse_into_containing_op]
    verdicts: [mismatch, memory-error, race]
    trigger: loop target computed-init
    cure: copy-init
    reproducer: reproducers/fuse-init-partial-cover.mlir

  - id: hoist-broadcast
    reason: >
      structured.hoist_redundant_vector_broadcasts: the body of the loop reads
      the initial value, in place of the carried one.
    versions: ["22"]
    steps: [transform.structured.hoist_redundant_vector_broadcasts]
    verdicts: [mismatch]
    trigger: vector.extract in-loop
    cure: remove-op
    reproducer: reproducers/hoist-broadcast.mlir

  - id: hoist-pad-crash
    reason: >
      structured.hoist_pad: a crash on the padding of an accumulator of rank 0.
    versions: ["22"]
    steps: [transform.structured.hoist_pad]
    symptoms: ["mlir::RewriterBase::replaceAllOpUsesWith"]
    trigger: tensor.pad target
    cure: remove-op
    reproducer: reproducers/hoist-pad-crash.mlir

  - id: hoist-pad-dynamic
    reason: >
      structured.hoist_pad: the packed tensor lacks a dynamic size: invalid IR.
    versions: ["22"]
    steps: [transform.structured.hoist_pad]
    symptoms: ["'tensor.empty' op incorrect number of dynamic sizes"]
    trigger: tensor.pad target
    cure: remove-op
    reproducer: reproducers/hoist-pad-dynamic.mlir

  - id: hoist-transfer-zero-trip
    link: https://github.com/llvm/llvm-project/pull/112752
    reason: >
      structured.hoist_redundant_vector_transfers: an access is hoisted out of a
      loop that never runs.
    versions: ["22"]
    steps: [transform.structured.hoist_redundant_vector_transfers]
    trigger: may-not-run
    cure: guard-loop
    reproducer: reproducers/hoist-transfer-zero-trip.mlir

  - id: hoist-transfer-select-alias
    link: https://github.com/llvm/llvm-project/pull/65770
    reason: >
      structured.hoist_redundant_vector_transfers: a read and a write are
      hoisted past an access through arith.select.
    versions: ["22"]
    steps: [transform.structured.hoist_redundant_vector_transfers]
    trigger: arith.select on-buffers
    cure: choose-first
    reproducer: reproducers/hoist-transfer-select-alias.mlir

  - id: hoist-transfer-padding
    reason: >
      structured.hoist_redundant_vector_transfers: lanes out of bounds carry
      values from trip to trip, in place of the padding.
    versions: ["22"]
    steps: [transform.structured.hoist_redundant_vector_transfers]
    trigger: vector.transfer_read in-loop masked|out-of-bounds !unlike-masks
    cure: select-padding
    reproducer: reproducers/hoist-transfer-padding.mlir

  - id: hoist-transfer-masks
    reason: >
      structured.hoist_redundant_vector_transfers: a read and a write with
      different masks are hoisted.
    versions: ["22"]
    steps: [transform.structured.hoist_redundant_vector_transfers]
    trigger: unlike-masks in-loop
    cure: drop-mask select-padding
    reproducer: reproducers/hoist-transfer-masks.mlir

  - id: img2col-depthwise
    reason: >
      structured.convert_conv2d_to_img2col: a depthwise convolution with a batch
      gives an invalid linalg.batch_matvec.
    versions: ["22"]
    steps: [transform.structured.convert_conv2d_to_img2col]
    symptoms: ["'linalg.batch_matvec' op"]
    trigger: linalg.depthwise_conv_2d_nhwc_hwc
    cure: remove-op
    reproducer: reproducers/img2col-depthwise.mlir

  - id: insert-slice-to-copy-rank
    reason: >
      structured.insert_slice_to_copy: a rank-reducing insertion gives an
      invalid linalg.copy.
    versions: ["22"]
    steps: [transform.structured.insert_slice_to_copy]
    verdicts: [invalid-ir]
    trigger: rank-reducing on-tensors
    cure: keep-rank
    reproducer: reproducers/insert-slice-to-copy-rank.mlir

  - id: int-range-affine-crash
    reason: >
      int-range-optimizations: a crash on an affine.for with a dynamic bound.
    versions: ["22"]
    symptoms: ["IntegerRangeAnalysis::visitNonControlFlowArguments"]
    trigger: affine.for
    cure: lower-affine
    reproducer: reproducers/int-range-affine-crash.mlir

  - id: lift-transpose-subview
    reason: >
      arm-sme-vector-legalization: a masked read gets a subview of the whole
      vector's size, beyond its source.
    versions: ["22"]
    steps: [arm-sme-vector-legalization]
    patterns: ["LiftIllegalVectorTransposeToMemory"]
    symptoms: [out-of-bounds-slice]
    trigger: vector.transfer_read scalable
    cure: remove-op
    reproducer: reproducers/lift-transpose-subview.mlir

  - id: masked-integer-division
    link: https://github.com/iree-org/iree/issues/18085
    reason: >
      structured.vectorize: lanes that are masked off are divided by their
      padding.
    versions: ["22"]
    steps: [vectorization]
    verdicts: [runtime-crash]
    trigger: div in-body !f16 !bf16 !f32 !f64
    cure: plain-arithmetic
    reproducer: reproducers/masked-integer-division.mlir

  - id: masked-load-i1
    reason: >
      AArch64 backend: a masked load of a vector of i1 cannot be selected with
      SVE.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["Cannot select masked_load"]
    trigger: vector.transfer_read|vector.maskedload i1
    cure: scalarize remove-op
    reproducer: reproducers/masked-load-i1.mlir

  - id: masked-store-i1
    reason: >
      AArch64 backend: a masked store of a vector of i1 cannot be selected with
      SVE.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["Cannot select masked_store"]
    trigger: vector.transfer_write|vector.maskedstore i1
    cure: scalarize remove-op
    reproducer: reproducers/masked-store-i1.mlir

  - id: masked-maximumf-neutral
    reason: >
      convert-vector-to-llvm: a masked maximumf reduction gives the lanes that
      are off a value that is not neutral.
    versions: ["22"]
    steps: [convert-vector-to-llvm]
    verdicts: [mismatch]
    trigger: vector.reduction masked kind=maximumf
    cure: drop-mask
    reproducer: reproducers/masked-maximumf-neutral.mlir

  - id: multi-reduction-scalable
    reason: >
      lower-vector-multi-reduction: a scalable dimension is lost from a masked
      reduction: invalid IR.
    versions: ["22"]
    steps: [lower-vector-multi-reduction, transform.apply_patterns]
    options: [multi-reduction, lower_multi_reduction]
    symptoms:
      - "different number of scalable dims"
      - "'vector.extract' op inferred type"
    trigger: vector.multi_reduction scalable
    cure: remove-op
    reproducer: reproducers/multi-reduction-scalable.mlir

  - id: ordered-scalable-reduction
    reason: >
      AArch64 backend: a crash on an ordered reduction of a scalable vector that
      has no instruction.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["Expanding reductions for scalable vectors is undefined"]
    trigger: vector.reduction|vector.contract scalable
    cure: remove-op
    reproducer: reproducers/ordered-scalable-reduction.mlir

  - id: pack-index
    reason: >
      structured.pack: linalg.index is left as it was.
    versions: ["22"]
    steps: [transform.structured.pack, transform.structured.pack_greedily]
    trigger: uses-index
    cure: zero-index
    reproducer: reproducers/pack-index.mlir

  - id: pad-fill-crash
    reason: >
      structured.pad: a scalar operand is read as a tensor. That mostly crashes,
      but what lies in memory may also make it hang or build invalid IR.
    versions: ["22"]
    steps: [transform.structured.pad]
    symptoms: ["mlir::tensor::PadOp::build"]
    trigger: scalar-operand
    cure: remove-op
    also:
      - steps: [transform.structured.pad]
        verdicts: [timeout]
        trigger: scalar-operand
        cure: remove-op
      - steps: [transform.structured.pad]
        symptoms: ["'tensor.pad' op operand #_ must be ranked tensor"]
        trigger: scalar-operand
        cure: remove-op
    reproducer: reproducers/pad-fill-crash.mlir

  - id: parallel-tiling-steps
    reason: >
      scf-parallel-loop-tiling: with no-min-max-bounds, iterations of a loop
      whose step is not 1 are skipped.
    versions: ["22"]
    steps: [scf-parallel-loop-tiling]
    options: [no-min-max-bounds]
    trigger: long-step
    cure: unit-steps
    reproducer: reproducers/parallel-tiling-steps.mlir

  - id: partial-reduction-forall-offset
    reason: >
      structured.tile_reduction_using_forall: with tile sizes, a partial result
      is sliced at an offset beyond its size.
    versions: ["22"]
    patterns: ["ConstantArgumentFolder<mlir::tensor::"]
    symptoms: ["runs out-of-bounds"]
    trigger: tensor.extract_slice|tensor.parallel_insert_slice in-loop
    cure: hide-operands
    reproducer: reproducers/partial-reduction-forall-offset.mlir

  - id: partial-reduction-index
    link: https://github.com/llvm/llvm-project/pull/188261
    reason: >
      structured.tile_reduction_using_for: linalg.index is not shifted by the
      tile's offset.
    versions: ["22"]
    steps:
      - transform.structured.tile_reduction_using_for
      - transform.structured.tile_reduction_using_forall
    trigger: reduction uses-index
    cure: zero-index
    reproducer: reproducers/partial-reduction-index.mlir

  - id: partial-reduction-mixed-shapes
    reason: >
      structured.tile_reduction_using_forall: operands that disagree on static
      sizes give an invalid linalg.reduce.
    versions: ["22"]
    steps:
      - transform.structured.tile_reduction_using_for
      - transform.structured.tile_reduction_using_forall
    verdicts: [invalid-ir]
    trigger: reduction mixed-shapes
    cure: static-shapes
    also:
      - steps:
          - transform.structured.tile_reduction_using_for
          - transform.structured.tile_reduction_using_forall
        symptoms: ["'linalg.reduce' op init dimensions"]
        trigger: reduction dynamic-shape
        cure: remove-op
    reproducer: reproducers/partial-reduction-mixed-shapes.mlir

  - id: peel-reversed-bounds
    reason: >
      scf-for-loop-peeling: the last trip is peeled off a loop whose upper bound
      is below its lower bound, and runs.
    versions: ["22"]
    steps: [peeling]
    trigger: may-not-run
    cure: order-bounds
    reproducer: reproducers/peel-reversed-bounds.mlir

  - id: peel-front-zero-trip
    reason: >
      scf-for-loop-peeling: the first trip is peeled off a loop that may never
      run.
    versions: ["22"]
    steps: [peeling]
    options: [peel-front, "peel_front = true"]
    trigger: may-not-run
    cure: guard-loop
    reproducer: reproducers/peel-front-zero-trip.mlir

  - id: permuted-write-mask
    reason: >
      convert-vector-to-scf: a permuted write gets a mask of the wrong shape:
      invalid IR.
    versions: ["22"]
    patterns: ["TransferWriteNonPermutationLowering"]
    trigger: vector.transfer_write masked permuted lower-rank
    cure: identity-map
    reproducer: reproducers/permuted-write-mask.mlir

  - id: permuted-read-mask
    reason: >
      convert-vector-to-scf: the mask of a permuted read is taken apart along
      the wrong dimension.
    versions: ["22"]
    steps: [convert-vector-to-scf, transform.apply_patterns]
    options: [convert-vector-to-scf, vector.transfer_to_scf]
    trigger: vector.transfer_read masked permuted
    cure: drop-mask
    reproducer: reproducers/permuted-read-mask.mlir

  - id: rewrite-pad-constant
    reason: >
      structured.rewrite_in_destination_passing_style: the padding value becomes
      an arith.constant without a value: invalid IR.
    versions: ["22"]
    steps: [transform.structured.rewrite_in_destination_passing_style]
    symptoms:
      - "mlir::linalg::FillOp::create"
      - "'arith.constant' op attribute 'value'"
    trigger: tensor.pad
    cure: remove-op
    reproducer: reproducers/rewrite-pad-constant.mlir

  - id: scalarize-operand-crash
    reason: >
      AArch64 backend: a crash in legalizing a vector of one element.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["Do not know how to scalarize this operator's operand"]
    trigger: transfer|vector.maskedload|vector.maskedstore one-lane
    cure: scalarize remove-op
    reproducer: reproducers/scalarize-operand-crash.mlir

  - id: scalarize-result-crash
    reason: >
      AArch64 backend: a crash in legalizing a masked load of one element, in
      streaming mode.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["Do not know how to scalarize the result"]
    trigger: transfer|vector.maskedload|vector.maskedstore one-lane
    cure: scalarize remove-op
    reproducer: reproducers/scalarize-result-crash.mlir

  - id: dup-when-streaming
    reason: >
      AArch64 backend: a broadcast to a fixed vector uses the Advanced SIMD DUP,
      which is illegal in streaming mode.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["illegal-when-streaming dup"]
    trigger: vector.broadcast !scalable
    cure: remove-op
    reproducer: reproducers/dup-when-streaming.mlir

  - id: select-on-negation
    reason: >
      AArch64 backend: at -O0, one of two selects on -x < 0 tests x < 0.
    versions: ["22"]
    steps: [llvm-backend]
    options: ["-O0"]
    verdicts: [mismatch, memory-error]
    trigger: sign-test
    cure: hide-operands
    reproducer: reproducers/select-on-negation.mlir

  - id: sme-strided-tile-load
    link: https://github.com/llvm/llvm-project/pull/214959
    reason: >
      convert-vector-to-arm-sme: a tile load or store ignores an innermost
      stride other than 1.
    versions: ["22"]
    steps: [convert-arith-to-arm-sme, convert-vector-to-arm-sme, llvm-backend]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer scalable strided-buffer
    cure: copy-operands
    reproducer: reproducers/sme-strided-tile-load.mlir

  - id: specialize-broadcast-shapes
    reason: >
      linalg-specialize-generic-ops: operands that disagree on static sizes
      become those of a linalg.broadcast: invalid IR.
    versions: ["22"]
    steps: [specialization]
    symptoms: ["'linalg.broadcast' op", "'linalg.transpose' op"]
    trigger: mixed-shapes
    cure: static-shapes
    reproducer: reproducers/specialize-broadcast-shapes.mlir

  - id: specialize-split-batch
    reason: >
      linalg-specialize-generic-ops: a contraction with two batch dimensions
      becomes a batch_matmul: invalid IR.
    versions: ["22"]
    steps: [specialization]
    symptoms: ["to match the result rank of indexing_map"]
    trigger: several-batches
    cure: remove-op
    reproducer: reproducers/specialize-split-batch.mlir

  - id: specialize-unsigned-casts
    reason: >
      linalg-specialize-generic-ops: unsigned extensions become signed when the
      op becomes a matmul.
    versions: ["22"]
    steps: [specialization]
    trigger: unsigned-cast in-body
    cure: plain-arithmetic
    reproducer: reproducers/specialize-unsigned-casts.mlir

  - id: specialize-bitcast
    reason: >
      linalg-specialize-generic-ops: bitcasts become conversions when the op
      becomes a matmul.
    versions: ["22"]
    steps: [specialization]
    trigger: arith.bitcast in-body
    cure: plain-arithmetic
    reproducer: reproducers/specialize-bitcast.mlir

  - id: specialize-transposed-batch-matmul
    reason: >
      linalg-specialize-generic-ops: a transposed operand is lost when a generic
      op becomes a batch_matmul.
    versions: ["22"]
    steps: [specialization]
    trigger: contraction permuted-operand
    cure: transpose-operands
    reproducer: reproducers/specialize-transposed-batch-matmul.mlir

  - id: specialize-drops-unary
    link: https://github.com/llvm/llvm-project/issues/197178
    reason: >
      linalg-specialize-generic-ops: a unary op in the body is lost when the op
      becomes a matmul.
    versions: ["22"]
    steps: [specialization]
    trigger: unary in-contraction
    cure: plain-arithmetic
    reproducer: reproducers/specialize-drops-unary.mlir

  - id: split-reduction-dynamic
    reason: >
      structured.split_reduction: the partial result lacks its dynamic sizes:
      invalid IR.
    versions: ["22"]
    steps: [transform.structured.split_reduction]
    symptoms: ["incorrect number of dynamic sizes"]
    trigger: reduction dynamic-shape
    cure: remove-op
    reproducer: reproducers/split-reduction-dynamic.mlir

  - id: split-reduction-index
    reason: >
      structured.split_reduction: linalg.index is left as it was.
    versions: ["22"]
    steps: [transform.structured.split_reduction]
    trigger: reduction uses-index
    cure: zero-index
    reproducer: reproducers/split-reduction-index.mlir

  - id: split-transfer-hang
    reason: >
      apply_patterns.vector.split_transfer_full_partial: it never ends on a
      write of lower rank than its buffer.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [vector.split_transfer_full_partial]
    verdicts: [timeout]
    trigger: out-of-bounds lower-rank
    cure: mask-bounds
    reproducer: reproducers/split-transfer-hang.mlir

  - id: split-transfer-in-mask
    reason: >
      apply_patterns.vector.split_transfer_full_partial: a crash on a transfer
      inside vector.mask.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [vector.split_transfer_full_partial]
    verdicts: [compiler-crash, invalid-ir]
    trigger: transfer in-mask
    cure: mask-operand
    reproducer: reproducers/split-transfer-in-mask.mlir

  - id: split-transfer-write
    reason: >
      apply_patterns.vector.split_transfer_full_partial: a partial write copies
      the wrong part of its temporary buffer.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [vector.split_transfer_full_partial]
    verdicts: [mismatch, memory-error]
    trigger: vector.transfer_write out-of-bounds
    cure: mask-bounds
    reproducer: reproducers/split-transfer-write.mlir

  - id: subset-hoisting-zero-trip
    reason: >
      loop-invariant-subset-hoisting: an access is hoisted out of a loop that
      never runs.
    versions: ["22"]
    steps: [subset-hoisting]
    trigger: may-not-run
    cure: guard-loop
    reproducer: reproducers/subset-hoisting-zero-trip.mlir

  - id: subset-hoisting-masks
    reason: >
      loop-invariant-subset-hoisting: a read and a write with different masks
      are hoisted.
    versions: ["22"]
    steps: [subset-hoisting]
    verdicts: [mismatch, runtime-crash]
    trigger: transfer in-loop masked|unlike-masks
    cure: drop-mask select-padding
    reproducer: reproducers/subset-hoisting-masks.mlir

  - id: subview-metadata-sizes
    reason: >
      expand-strided-metadata: a rank-reducing subview with dynamic strides gets
      the sizes of the wrong dimensions: invalid IR.
    versions: ["22"]
    steps: [expand-strided-metadata, transform.apply_patterns]
    symptoms: ["expected result type with size"]
    trigger: memref.subview rank-reducing
    cure: remove-op
    reproducer: reproducers/subview-metadata-sizes.mlir

  - id: tile-pad-result-type
    reason: >
      structured.tile_using_for: a tensor.pad whose constant padding is a value
      changes its type: invalid IR.
    versions: ["22"]
    steps: [tiling]
    verdicts: [invalid-ir]
    trigger: tensor.pad constant-index
    cure: hide-operands
    reproducer: reproducers/tile-pad-result-type.mlir

  - id: transpose-matmul-unsigned
    reason: >
      structured.transpose_matmul: unsigned casts become signed.
    versions: ["22"]
    steps: [transform.structured.transpose_matmul]
    trigger: unsigned-cast in-body
    cure: plain-arithmetic
    reproducer: reproducers/transpose-matmul-unsigned.mlir

  - id: truncating-store-v3i8
    reason: >
      AArch64 backend: a store of <3 x i64> truncated to <3 x i8> writes the
      wrong bytes.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [mismatch, memory-error]
    trigger: vector.transfer_write|vector.store i8 odd-lanes
    cure: scalarize
    reproducer: reproducers/truncating-store-v3i8.mlir

  - id: unit-dims-pad-type
    reason: >
      linalg-fold-unit-extent-dims: a tensor.pad gets the wrong result type:
      invalid IR.
    versions: ["22"]
    steps: [linalg-fold-unit-extent-dims, transform.apply_patterns]
    options: [unit-extent-dims, unit_extent_dims]
    verdicts: [invalid-ir]
    trigger: tensor.pad constant-index
    cure: hide-operands
    reproducer: reproducers/unit-dims-pad-type.mlir

  - id: unit-dims-strided-hang
    reason: >
      DropUnitDims, by slices or by reshapes: it never ends on a strided buffer
      of one element.
    versions: ["22"]
    steps: [linalg-fold-unit-extent-dims, transform.apply_patterns]
    options: [use-rank-reducing-slices, fold_unit_extent_dims_via]
    verdicts: [timeout]
    trigger: structured has-layout unit-dim
    cure: remove-op
    reproducer: reproducers/unit-dims-strided-hang.mlir

  - id: unit-dims-window-map
    reason: >
      linalg-fold-unit-extent-dims: a window of one position becomes a plain
      access, though its operand is longer.
    versions: ["22"]
    steps: [linalg-fold-unit-extent-dims, transform.apply_patterns]
    options: [unit-extent-dims, unit_extent_dims]
    trigger: window-map|scaled-map
    cure: zero-window zero-scale
    reproducer: reproducers/unit-dims-window-map.mlir

  - id: vector-of-i1-packed
    reason: >
      convert-vector-to-llvm: a vector of i1 is moved as packed bits, though a
      memref holds a byte for each.
    versions: ["22"]
    steps: [convert-vector-to-llvm, llvm-backend]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: on-vectors on-buffers i1
    cure: scalarize
    reproducer: reproducers/vector-of-i1-packed.mlir

  - id: vector-to-scf-in-mask
    reason: >
      convert-vector-to-scf: ops are put inside vector.mask: invalid IR.
    versions: ["22"]
    steps: [convert-vector-to-scf, transform.apply_patterns]
    options: [convert-vector-to-scf, vector.transfer_to_scf]
    symptoms: ["'vector.mask' op expects only one operation to mask"]
    trigger: transfer in-mask
    cure: mask-operand
    reproducer: reproducers/vector-to-scf-in-mask.mlir

  - id: vectorize-conv1d-widening
    reason: >
      structured.vectorize_children_and_apply_patterns: a 1-D convolution that
      widens its operands gives an invalid vector.outerproduct.
    versions: ["22"]
    steps: [vectorization]
    symptoms:
      - "'vector.outerproduct' op failed to verify that lhs operand and result have same element type"
    trigger: window-map
    cure: remove-op
    reproducer: reproducers/vectorize-conv1d-widening.mlir

  - id: vectorize-dot-contraction
    reason: >
      structured.vectorize: with create_named_contraction, a linalg.dot gives an
      invalid vector.contract.
    versions: ["22"]
    steps: [vectorization]
    symptoms: ["'vector.contract' op invalid accumulator/result vector shape"]
    trigger: linalg.dot
    cure: remove-op
    reproducer: reproducers/vectorize-dot-contraction.mlir

  - id: vectorize-extract-rank-zero
    reason: >
      structured.vectorize_children_and_apply_patterns: a tensor.extract in an
      op without loops gives an invalid vector.gather.
    versions: ["22"]
    steps: [vectorization]
    symptoms:
      - "'vector.gather' op operand #_ must be vector of integer or index values"
    trigger: tensor.extract in-body
    cure: remove-op
    reproducer: reproducers/vectorize-extract-rank-zero.mlir

  - id: vectorize-extract-scalable-mask
    reason: >
      structured.vectorize: a tensor.extract with scalable vector sizes gets a
      mask of fixed size: invalid IR.
    versions: ["22"]
    steps: [vectorization]
    symptoms:
      - "'vector.mask' op expects a 'vector' mask for the maskable operation"
    trigger: tensor.extract in-body
    cure: remove-op
    reproducer: reproducers/vectorize-extract-scalable-mask.mlir

  - id: vectorize-extract-stride
    reason: >
      structured.vectorize: a tensor.extract at twice the index is read as
      contiguous.
    versions: ["22"]
    steps: [vectorization]
    trigger: computed-index
    cure: zero-index
    reproducer: reproducers/vectorize-extract-stride.mlir

  - id: vectorize-rank-reducing-insert
    reason: >
      structured.vectorize_children_and_apply_patterns: an insertion that adds a
      trailing unit dimension is vectorized wrongly.
    versions: ["22"]
    steps: [vectorization]
    verdicts: [mismatch, memory-error]
    trigger: tensor.insert_slice rank-reducing
    cure: keep-rank
    reproducer: reproducers/vectorize-rank-reducing-insert.mlir

  - id: vectorize-unsigned-contraction
    reason: >
      structured.vectorize: with create_named_contraction, unsigned casts become
      signed.
    versions: ["22"]
    steps: [vectorization]
    options: [create_named_contraction]
    trigger: unsigned-cast in-body
    cure: plain-arithmetic
    reproducer: reproducers/vectorize-unsigned-contraction.mlir

  - id: expand-clampf-bounds
    reason: >
      math-expand-ops: math.clampf takes the minimum with its lower bound and
      then the maximum with its upper bound, so it always gives the upper one.
    versions: ["22"]
    steps: [math-expand-ops]
    trigger: math.clampf
    cure: plain-arithmetic
    reproducer: reproducers/expand-clampf-bounds.mlir

  - id: fpowi-vector-exponent
    reason: >
      convert-math-to-llvm: math.fpowi on vectors gives llvm.intr.powi a vector
      of exponents, where it takes one.
    versions: ["22"]
    verdicts: [invalid-ir]
    symptoms: ["'llvm.intr.powi' op operand #_ must be signless integer"]
    trigger: math.fpowi on-vectors
    cure: plain-arithmetic
    steps: [convert-math-to-llvm, convert-to-llvm]
    reproducer: reproducers/fpowi-vector-exponent.mlir

  - id: fold-scalable-in-bounds
    reason: >
      vector.transfer_write: a scalable transfer is folded to be in bounds if
      its shortest length fits; so is a read.
    versions: ["22"]
    fold: vector.transfer_write
    trigger: transfer scalable out-of-bounds
    cure: mask-bounds
    also:
      - fold: vector.transfer_read
        trigger: transfer scalable out-of-bounds
        cure: mask-bounds
      - steps: [convert-vector-to-scf, convert-vector-to-llvm]
        verdicts: [memory-error]
        trigger: transfer scalable out-of-bounds
        cure: mask-bounds
    reproducer: reproducers/fold-scalable-in-bounds.mlir

  - id: vectorize-strided-insert
    reason: >
      structured.vectorize_children_and_apply_patterns: the strides of a
      tensor.insert_slice are dropped.
    versions: ["22"]
    steps: [vectorization]
    trigger: tensor.insert_slice strided
    cure: unit-strides
    reproducer: reproducers/vectorize-strided-insert.mlir

  - id: decompose-reads-init
    reason: >
      test-linalg-decompose-ops: the second half of a body that reads its init
      reads the result of the first half instead.
    versions: ["22"]
    patterns: [DecomposeLinalgOp]
    trigger: reads-init !reduction
    cure: ignore-init
    reproducer: reproducers/decompose-reads-init.mlir

  - id: expand-round-below-half
    reason: >
      math-expand-ops: the float just below one half is rounded to 1.
    versions: ["22"]
    steps: [math-expand-ops]
    trigger: math.round
    cure: plain-arithmetic
    reproducer: reproducers/expand-round-below-half.mlir

  - id: expand-ceil-large
    reason: >
      math-expand-ops: the ceiling goes through a 64-bit integer, which is
      poison for a NaN or a large float.
    versions: ["22"]
    steps: [math-expand-ops]
    trigger: math.ceil
    cure: plain-arithmetic
    reproducer: reproducers/expand-ceil-large.mlir

  - id: data-copy-lost-write
    reason: >
      affine-data-copy-generate: a write is lost in a nest that has an affine.if
      and a memref.load.
    versions: ["22"]
    steps: [affine-data-copy-generate]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: affine.for
    cure: lower-affine
    reproducer: reproducers/data-copy-lost-write.mlir

  - id: affine-tile-dependence
    reason: >
      affine-loop-tile: a nest is tiled across a dependence that runs backwards
      in its inner loop.
    versions: ["22"]
    steps: [affine-loop-tile]
    verdicts: [mismatch]
    trigger: affine.for
    cure: lower-affine
    reproducer: reproducers/affine-tile-dependence.mlir

  - id: super-vectorize-remainder
    reason: >
      affine-super-vectorize: the last vector is written in full, past the
      loop's upper bound.
    versions: ["22"]
    steps: [affine-super-vectorize]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: affine.for
    cure: lower-affine
    reproducer: reproducers/super-vectorize-remainder.mlir

  - id: parallelize-vector-store
    reason: >
      affine-parallelize: a vector access counts as one element, so iterations
      that overlap become parallel.
    versions: ["22"]
    steps: [affine-parallelize]
    verdicts: [race]
    trigger: affine.vector_store
    cure: remove-op
    reproducer: reproducers/parallelize-vector-store.mlir

  - id: uplift-while-counter
    reason: >
      test-scf-uplift-while-to-for: after the loop, the counter has its value of
      the last trip, and not the one that ended the loop.
    versions: ["22"]
    patterns: [UpliftWhileOp]
    defect: UpliftWhileOp-wrong-code
    traits: [compare, loop]
    reproducer: reproducers/uplift-while-counter.mlir

  - id: fuse-consumer-reduction
    reason: >
      test.fuse_consumer: a consumer is fused into an scf.forall that tiles its
      reduction.
    versions: ["22"]
    steps: [transform.test.fuse_consumer]
    defect: test-fuse_consumer-race
    traits: [reduction]
    reproducer: reproducers/fuse-consumer-reduction.mlir

  - id: masked-gather-passthru
    reason: >
      lower-vector-mask: a gather in vector.mask loses its own mask and its
      passthru.
    versions: ["22"]
    patterns: [MaskedGatherOpPattern]
    trigger: vector.gather in-mask
    cure: remove-op
    reproducer: reproducers/masked-gather-passthru.mlir

  - id: simplify-min-of-mod
    reason: >
      affine.simplify_min_max_affine_ops: the wrong result of a minimum is kept
      when another is a multiple of a remainder.
    versions: ["22"]
    steps: [transform.affine.simplify_min_max_affine_ops, affine-simplify-min-max]
    verdicts: [mismatch]
    trigger: affine.min|affine.max
    cure: remove-op
    reproducer: reproducers/simplify-min-of-mod.mlir

  - id: flatten-drops-mask
    reason: >
      flatten-memref: a transfer loses its mask.
    versions: ["22"]
    patterns: ["MemRefRewritePattern<mlir::vector::Transfer"]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer masked
    cure: drop-mask
    reproducer: reproducers/flatten-drops-mask.mlir

  - id: push-slice-through-reduction
    reason: >
      test-linalg-data-layout-propagation: a slice is pushed down through a
      reduction, which then takes in poison padding.
    versions: ["22"]
    patterns: [PushDownExtractSliceOpThroughGenericOp]
    verdicts: [mismatch, memory-error]
    trigger: tensor.extract_slice
    cure: remove-op
    reproducer: reproducers/push-slice-through-reduction.mlir

  - id: flatten-transfer-rank
    reason: >
      flatten-memref: a transfer of several dimensions gets a buffer of one:
      invalid IR.
    versions: ["22"]
    steps: [flatten-memref]
    verdicts: [invalid-ir]
    symptoms: ["op requires a permutation_map with result dims of the same rank as the vector type"]
    reproducer: reproducers/flatten-transfer-rank.mlir

  - id: flatten-dynamic-alloc
    reason: >
      flatten-memref: a dynamic allocation loses its size: invalid IR.
    versions: ["22"]
    steps: [flatten-memref]
    verdicts: [invalid-ir]
    symptoms: ["'memref.alloc' op incorrect number of dynamic sizes"]
    reproducer: reproducers/flatten-dynamic-alloc.mlir

  - id: flatten-vector-elements-crash
    reason: >
      flatten-memref: a crash on a buffer of vectors.
    versions: ["22"]
    steps: [flatten-memref]
    verdicts: [compiler-crash]
    symptoms: ["mlir::Type::getIntOrFloatBitWidth"]
    reproducer: reproducers/flatten-vector-elements-crash.mlir

  - id: unroll-in-mask
    reason: >
      vector unrolling: an op inside vector.mask is unrolled in place: invalid
      IR.
    versions: ["22"]
    steps: [test-vector-transfer-unrolling-patterns, test-vector-unrolling-patterns, test-vector-to-vector-lowering]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects only one operation to mask"]
    reproducer: reproducers/unroll-in-mask.mlir

  - id: unroll-transfer-rank
    reason: >
      vector unrolling: a transfer of another rank than the target shape gets a
      wrong map: invalid IR.
    versions: ["22"]
    steps: [test-vector-transfer-unrolling-patterns]
    verdicts: [invalid-ir]
    symptoms: ["op requires a permutation_map with result dims of the same rank as the vector type"]
    reproducer: reproducers/unroll-transfer-rank.mlir

  - id: unroll-broadcast-rank
    reason: >
      vector unrolling: a broadcast of higher rank than the target shape gets
      too few strides: invalid IR.
    versions: ["22"]
    patterns: [UnrollBroadcastPattern]
    verdicts: [invalid-ir]
    symptoms: ["expected strides of same size as source vector rank"]
    reproducer: reproducers/unroll-broadcast-rank.mlir

  - id: unroll-multi-reduction-rank
    reason: >
      vector unrolling: a multi_reduction of higher rank than the target shape
      is put together wrongly: invalid IR.
    versions: ["22"]
    patterns: [UnrollMultiReductionPattern]
    verdicts: [invalid-ir]
    symptoms: ["'vector.insert_strided_slice' op expected sum"]
    reproducer: reproducers/unroll-multi-reduction-rank.mlir

  - id: unroll-scalable
    reason: >
      vector unrolling: a scalable dimension is cut into fixed slices: invalid
      IR.
    versions: ["22"]
    steps: [test-vector-transfer-unrolling-patterns, test-vector-unrolling-patterns, test-vector-to-vector-lowering]
    verdicts: [invalid-ir]
    symptoms: ["to match the corresponding base size"]
    reproducer: reproducers/unroll-scalable.mlir

  - id: unroll-scalable-mask
    reason: >
      convert-vector-to-scf: a scalable write inside vector.mask is unrolled
      under the whole mask: invalid IR.
    versions: ["22"]
    patterns: [UnrollTransferWriteConversion, UnrollTransferReadConversion]
    verdicts: [invalid-ir]
    trigger: transfer in-mask
    cure: mask-operand
    reproducer: reproducers/unroll-scalable-mask.mlir

  - id: peel-integer-loop
    reason: >
      loop.peel: the bounds of a loop that counts in an integer type go into
      affine.apply: invalid IR.
    versions: ["22"]
    steps: [peeling]
    verdicts: [invalid-ir]
    symptoms: ["'affine.apply' op operand #_ must be variadic of index"]
    reproducer: reproducers/peel-integer-loop.mlir

  - id: expand-named-op-body
    reason: >
      arith-expand: it rewrites the casts in the body of a named contraction:
      invalid IR.
    versions: ["22"]
    steps: [arith-expand]
    verdicts: [invalid-ir]
    symptoms: ["expected add/mul op in the body"]
    reproducer: reproducers/expand-named-op-body.mlir

  - id: decompose-index
    reason: >
      test-linalg-decompose-ops: a body that starts with linalg.index and reads
      its init gets operands of the wrong type: invalid IR.
    versions: ["22"]
    patterns: [DecomposeLinalgOp]
    verdicts: [invalid-ir]
    trigger: uses-index
    cure: zero-index
    reproducer: reproducers/decompose-index.mlir

  - id: decompose-softmax-buffers
    reason: >
      structured.decompose_interface: a softmax on buffers gets tensors for its
      temporaries: invalid IR.
    versions: ["22"]
    steps: [transform.structured.decompose_interface]
    verdicts: [invalid-ir]
    symptoms: ["expected to have pure tensor or buffer semantics"]
    reproducer: reproducers/decompose-softmax-buffers.mlir

  - id: loop-independent-pad-null
    reason: >
      tensor.make_loop_independent: a pad whose value is not a known constant
      gets a null operand: invalid IR.
    versions: ["22"]
    steps: [transform.tensor.make_loop_independent]
    verdicts: [invalid-ir]
    symptoms: ["null operand found"]
    reproducer: reproducers/loop-independent-pad-null.mlir

  - id: affine-fusion-dominance
    reason: >
      affine-loop-fusion: a triangular nest is fused so that a bound is used
      before its definition: invalid IR.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/affine-fusion-dominance.mlir

  - id: push-slice-sizes
    reason: >
      test-linalg-data-layout-propagation: a slice that is pushed down lacks its
      dynamic sizes: invalid IR.
    versions: ["22"]
    patterns: [PushDownExtractSliceOpThroughGenericOp]
    verdicts: [invalid-ir]
    symptoms: ["to match the number of dynamic entries"]
    reproducer: reproducers/push-slice-sizes.mlir

  - id: rank-reduce-buffers-crash
    reason: >
      test-linalg-rank-reduce-contraction-ops: a crash on a contraction on
      buffers.
    versions: ["22"]
    patterns: [RankReduce]
    verdicts: [compiler-crash]
    trigger: contraction on-buffers
    cure: generalize
    reproducer: reproducers/rank-reduce-buffers-crash.mlir

  - id: split-transfer-tensor-crash
    reason: >
      apply_patterns.vector.split_transfer_full_partial: a crash on a transfer
      on a tensor.
    versions: ["22"]
    verdicts: [compiler-crash]
    symptoms: ["mlir::vector::splitFullAndPartialTransfer"]
    reproducer: reproducers/split-transfer-tensor-crash.mlir

  - id: copy-before-write-call-crash
    reason: >
      one-shot-bufferize: with copy-before-write, a crash on a call of a
      function on tensors.
    versions: ["22"]
    verdicts: [compiler-crash]
    symptoms: ["mlir::bufferization::AnalysisState::isInPlace"]
    reproducer: reproducers/copy-before-write-call-crash.mlir

  - id: scalable-pow-crash
    reason: >
      AArch64 backend: a power of scalable vectors cannot be legalized.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["EVT::getVectorNumElements"]
    trigger: math.powf scalable
    cure: plain-arithmetic
    reproducer: reproducers/scalable-pow-crash.mlir

  - id: to-elements-rank-two-crash
    reason: >
      convert-vector-to-llvm: vector.to_elements of rank 2 extracts lanes from
      an array, and the backend crashes.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    trigger: vector.to_elements
    cure: remove-op
    reproducer: reproducers/to-elements-rank-two-crash.mlir
