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

  - id: broadcast-one-scalable-lane
    reason: >
      convert-vector-to-llvm: a broadcast to a scalable vector of one lane for
      each 128 bits sets only the first lane.
    versions: ["22"]
    patterns: ["VectorBroadcastScalarToLowRankLowering"]
    trigger: vector.broadcast|vector.create_mask scalable one-lane
    cure: remove-op
    reproducer: reproducers/broadcast-one-scalable-lane.mlir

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
      - "TensorCastExtractSlice"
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
      - steps: [canonicalize, buffer-deallocation-pipeline]
        verdicts: [invalid-ir]
        symptoms: ["'memref.copy' op requires the same shape"]
        trigger: memref.subview rank-reducing
        cure: remove-op
      - steps: [canonicalize, buffer-deallocation-pipeline]
        verdicts: [invalid-ir]
        symptoms: ["inferred input/output operand"]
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
    also:
      - steps: [test-linalg-transform-patterns]
        options: [test-decompose-linalg-pack]
        verdicts: [compiler-crash]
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
    also:
      - steps: [transform.structured.tile_using_forall]
        options: [num_threads]
        verdicts: [memory-error]
        trigger: linalg.unpack target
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

  - id: extract-scalable-mask
    reason: >
      vector.extract canonicalization: a constant bound of a mask is taken to
      cover a scalable dimension.
    versions: ["22"]
    patterns: ["ExtractOpFromCreateMask"]
    trigger: vector.create_mask scalable constant-index
    cure: hide-operands
    reproducer: reproducers/extract-scalable-mask.mlir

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
    also:
      - steps: [bufferization]
        verdicts: [invalid-ir]
        symptoms: ["'memref.collapse_shape' op rank _ memrefs can only be extended/collapsed"]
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
    also:
      - steps: [test-linalg-elementwise-fusion-patterns]
        options: [collapse-dimensions-control]
        verdicts: [invalid-ir]
        trigger: mixed-shapes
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

  - id: new-za-leaf-return
    reason: >
      AArch64 backend: a function with new ZA loses its return address if it
      commits its caller's lazy save before it has set up a frame.
    versions: ["22"]
    steps: [convert-to-llvm, llvm-backend]
    verdicts: [runtime-crash]
    symptoms: ["SIGILL zero", SIGSEGV]
    trigger: func.func arm_new_za=unit
    cure: keep-frame
    reproducer: reproducers/new-za-leaf-return.mlir

  - id: outer-product-negative-zero
    reason: >
      convert-vector-to-arm-sme: an outer product without an accumulator is
      added to +0, so a product of -0 loses its sign.
    versions: ["22"]
    patterns: ["VectorOuterProductToArmSMELowering"]
    trigger: no-accumulator
    cure: remove-op
    reproducer: reproducers/outer-product-negative-zero.mlir

  - id: sme-constant-slice
    reason: >
      AArch64 backend: a small constant index of a tile slice gives an
      instruction whose index register is never set.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [mismatch]
    symptoms: ["Bad machine code: Expected a register operand"]
    reproducer: reproducers/sme-constant-slice.mlir

  - id: sve-contraction-two-columns
    reason: >
      AArch64 backend: a crash on the vectors of one 64-bit lane that SVE's
      lowering makes of a contraction with [2] columns.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms:
      - "Do not know how to widen the result"
      - "Cannot implicitly convert a scalable size to a fixed-width size"
    reproducer: reproducers/sve-contraction-two-columns.mlir

  - id: sve-masked-commutes
    reason: >
      arm_sve.masked.addi and its like are marked commutative, so folding moves
      a constant mask behind the other operands: invalid IR.
    versions: ["22"]
    verdicts: [invalid-ir]
    symptoms:
      - "'arm_sve.masked.addf' op operand #_ must be scalable vector"
      - "'arm_sve.masked.addi' op operand #_ must be scalable vector"
      - "'arm_sve.masked.mulf' op operand #_ must be scalable vector"
      - "'arm_sve.masked.muli' op operand #_ must be scalable vector"
    also:
      # The verifier of the intrinsics lets it through.
      - verdicts: [invalid-ir]
        symptoms: ["Call parameter type does not match function signature"]
        trigger: arm_sve.masked.addf|arm_sve.masked.addi|arm_sve.masked.mulf|arm_sve.masked.muli
        cure: remove-op
    reproducer: reproducers/sve-masked-commutes.mlir

  - id: tile-mod-map
    reason: >
      structured.tile_using_for: a mod access gets a slice of the wrong offset
      and size.
    versions: ["22"]
    steps: [tiling, transform.structured.scalarize, test-linalg-greedy-fusion]
    trigger: mod-map
    cure: zero-mod
    also:
      - patterns: [BubbleUpExtractSliceOpPattern]
        trigger: mod-map
        cure: zero-mod
    reproducer: reproducers/tile-mod-map.mlir

  - id: tile-reversed-map
    link: https://github.com/llvm/llvm-project/issues/113021
    reason: >
      structured.tile_using_for: a decreasing access gets a slice of the wrong
      offset and size.
    versions: ["22"]
    steps: [tiling, transform.structured.scalarize, test-linalg-greedy-fusion]
    trigger: reversed-map
    cure: zero-reversal
    also:
      - patterns: [BubbleUpExtractSliceOpPattern]
        trigger: reversed-map
        cure: zero-reversal
    reproducer: reproducers/tile-reversed-map.mlir

  - id: tile-floordiv-map
    link: https://github.com/iree-org/iree/issues/20824
    reason: >
      structured.tile_using_for: each tile restarts a floordiv access.
    versions: ["22"]
    steps: [tiling, transform.structured.scalarize, test-linalg-greedy-fusion]
    trigger: div-map
    cure: zero-div
    reproducer: reproducers/tile-floordiv-map.mlir

  - id: tile-constant-map
    reason: >
      structured.fuse_into_containing_op: an access at a constant index gets a
      slice of one element, but keeps its index: invalid IR.
    versions: ["22"]
    steps: [tiling, transform.structured.scalarize, test-linalg-greedy-fusion]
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
    also:
      - steps: [test-linalg-greedy-fusion]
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
    also:
      - steps: [transform.structured.fuse_into_containing_op]
        verdicts: [compiler-crash]
        symptoms: ["mlir::scf::ForallOp::getLoopLowerBounds"]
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
    also:
      - verdicts: [compiler-crash]
        symptoms: ["IntegerRangeAnalysis::visitNonControlFlowArguments"]
    reproducer: reproducers/int-range-affine-crash.mlir
    erratic: true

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
      convert-vector-to-llvm: a masked maximumf or minimumf reduction gives the
      lanes that are off a value that is not neutral.
    versions: ["22"]
    steps: [convert-vector-to-llvm]
    verdicts: [mismatch]
    trigger: vector.reduction masked kind=maximumf|kind=minimumf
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
    erratic: true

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
    also:
      - steps: [transform.loop.peel, scf-for-loop-peeling]
        verdicts: [mismatch]
        trigger: may-not-run i8|i16|i32|i64 !index
        cure: guard-loop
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
    also:
      - patterns: [UnrollTransferWriteConversion]
        verdicts: [invalid-ir]
        trigger: vector.transfer_write masked permuted
        cure: identity-map
      - patterns: ["lowering_n_d::TransferOpConversion", UnrollTransferWriteConversion]
        verdicts: [mismatch, memory-error, runtime-crash]
        trigger: vector.transfer_write masked permuted
        cure: identity-map
    reproducer: reproducers/permuted-write-mask.mlir

  - id: permuted-read-mask
    reason: >
      convert-vector-to-scf: the mask of a permuted transfer is taken apart
      along the wrong dimension.
    versions: ["22"]
    steps: [convert-vector-to-scf, transform.apply_patterns]
    options: [convert-vector-to-scf, vector.transfer_to_scf]
    trigger: vector.transfer_read masked permuted
    cure: drop-mask
    also:
      - steps: [convert-vector-to-arm-sme]
        verdicts: [mismatch, memory-error]
        trigger: vector.transfer_read masked permuted !scalable
        cure: identity-map
      - patterns: ["lowering_n_d::TransferOpConversion"]
        verdicts: [mismatch, memory-error]
        trigger: transfer masked permuted
        cure: remove-op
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
    also:
      - steps:
          - transform.structured.rewrite_in_destination_passing_style
          - transform.structured.bufferize_to_allocation
        verdicts: [invalid-ir, compiler-crash]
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
    also:
      - steps: [llvm-backend]
        symptoms: ["Do not know how to scalarize the result"]
        trigger: vector.scalable.extract one-lane
        cure: remove-op
    reproducer: reproducers/scalarize-result-crash.mlir

  - id: dup-when-streaming
    reason: >
      AArch64 backend: a broadcast to a fixed vector uses the Advanced SIMD DUP,
      which is illegal in streaming mode.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["illegal-when-streaming dup"]
    verdicts: [runtime-crash]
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
      convert-arm-sme-to-llvm: a load or a store of a tile's slice ignores an
      innermost stride other than 1.
    versions: ["22"]
    steps: [convert-arm-sme-to-llvm]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: arm_sme.load_tile_slice|arm_sme.store_tile_slice strided-buffer
    cure: copy-operands
    also:
      # In a toolchain whose IR the interpreter cannot read.
      - steps: [convert-arith-to-arm-sme, convert-vector-to-arm-sme, llvm-backend]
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
    also:
      - steps: [specialization]
        symptoms: ["'linalg.transpose' op"]
        trigger: mixed-shapes permuted-operand
        cure: transpose-operands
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

  - id: split-transfer-scalable
    reason: >
      apply_patterns.vector.split_transfer_full_partial: a scalable transfer
      gets a temporary buffer of its least length.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [vector.split_transfer_full_partial]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer scalable out-of-bounds
    cure: mask-bounds
    reproducer: reproducers/split-transfer-scalable.mlir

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
    symptoms: ["expected result type with size", "expected result type with stride"]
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
    also:
      - steps: [tiling]
        verdicts: [invalid-ir]
        symptoms: ["doesn't match function result type"]
        trigger: tensor.pad
        cure: remove-op
      - steps: [tiling]
        verdicts: [invalid-ir]
        symptoms: ["does not match the inferred type"]
        trigger: tensor.pad dynamic-shape
        cure: remove-op
    reproducer: reproducers/tile-pad-result-type.mlir

  - id: transpose-matmul-unsigned
    reason: >
      structured.transpose_matmul: unsigned casts become signed.
    versions: ["22"]
    steps: [transform.structured.transpose_matmul]
    trigger: unsigned-cast in-body
    cure: plain-arithmetic
    reproducer: reproducers/transpose-matmul-unsigned.mlir

  - id: transpose-store-odd-rows
    reason: >
      arm-sme-vector-legalization: a crash, or invalid IR, on a store of a
      transposed vector whose rows do not fill whole tiles.
    versions: ["22"]
    patterns: ["LowerIllegalTransposeStoreViaZA"]
    verdicts: [compiler-crash]
    symptoms: [memory-fault]
    also:
      - steps: [arm-sme-vector-legalization]
        verdicts: [invalid-ir]
        symptoms: ["'vector.extract' op expected position attribute"]
    reproducer: reproducers/transpose-store-odd-rows.mlir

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
    steps: [linalg-fold-unit-extent-dims, test-linalg-drop-unit-dims, transform.apply_patterns]
    options: [unit-extent-dims, unit_extent_dims, drop-unit-dims]
    trigger: window-map|scaled-map
    cure: zero-window zero-scale
    reproducer: reproducers/unit-dims-window-map.mlir

  - id: vector-of-i1-packed
    reason: >
      convert-vector-to-llvm: a vector of i1 is moved as packed bits, though a
      memref holds a byte for each.
    versions: ["22"]
    steps: [convert-vector-to-llvm, convert-to-llvm, llvm-backend]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: on-vectors on-buffers i1|i4
    cure: scalarize
    reproducer: reproducers/vector-of-i1-packed.mlir

  - id: vector-to-scf-in-mask
    reason: >
      convert-vector-to-scf: ops are put inside vector.mask: invalid IR.
    versions: ["22"]
    steps: [convert-vector-to-scf, transform.apply_patterns]
    options: [convert-vector-to-scf, vector.transfer_to_scf]
    symptoms: ["'vector.mask' op expects"]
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
    verdicts: [mismatch, memory-error, runtime-crash]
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
      - steps: [flatten-memref]
        verdicts: [memory-error]
        trigger: transfer scalable out-of-bounds
        cure: remove-op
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
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: reads-init !reduction
    cure: ignore-init
    also:
      - steps: [test-linalg-decompose-ops]
        verdicts: [mismatch, memory-error, runtime-crash]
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

  - id: expand-ceil-negative-zero
    link: https://github.com/llvm/llvm-project/issues/218111
    reason: >
      math-expand-ops: the ceiling of a negative fraction is +0, and not -0.
    versions: ["22"]
    steps: [math-expand-ops]
    verdicts: [mismatch]
    trigger: math.ceil
    cure: drop-signs
    reproducer: reproducers/expand-ceil-negative-zero.mlir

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
      affine-data-copy-generate: a memref.load or a memref.store in a nest keeps
      to the buffer, while the other accesses go to its copy.
    versions: ["22"]
    steps: [affine-data-copy-generate]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: memref.load|memref.store in-affine-loop
    cure: remove-op
    reproducer: reproducers/data-copy-lost-write.mlir

  - id: affine-tile-dependence
    link: https://github.com/llvm/llvm-project/pull/192858
    reason: >
      affine-loop-tile: a nest is tiled across a dependence that runs backwards
      in its inner loop.
    versions: ["22"]
    steps: [affine-loop-tile]
    verdicts: [mismatch]
    trigger: dependent
    cure: remove-op
    reproducer: reproducers/affine-tile-dependence.mlir

  - id: super-vectorize-remainder
    link: https://github.com/llvm/llvm-project/issues/218120
    reason: >
      affine-super-vectorize: the last vector is written in full, past the
      loop's upper bound.
    versions: ["22"]
    steps: [affine-super-vectorize]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: affine.for
    cure: round-trips
    reproducer: reproducers/super-vectorize-remainder.mlir

  - id: parallelize-vector-store
    reason: >
      affine-parallelize: a vector access counts as one element, so iterations
      that overlap become parallel.
    versions: ["22"]
    steps: [affine-parallelize]
    verdicts: [race]
    trigger: affine.vector_load|affine.vector_store
    cure: remove-op
    reproducer: reproducers/parallelize-vector-store.mlir

  - id: uplift-while-counter
    reason: >
      test-scf-uplift-while-to-for: after the loop, the counter has its value of
      the last trip, and not the one that ended the loop.
    versions: ["22"]
    patterns: [UpliftWhileOp]
    trigger: scf.while
    cure: ignore-counter
    reproducer: reproducers/uplift-while-counter.mlir

  - id: fuse-consumer-reduction
    reason: >
      test.fuse_consumer: a consumer is fused into a loop that tiles its
      reduction.
    versions: ["22"]
    steps: [transform.test.fuse_consumer]
    verdicts: [race, mismatch]
    trigger: reduction target
    cure: copy-instead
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
    also:
      - patterns: ["MemRefRewritePattern<mlir::vector::Transfer"]
        verdicts: [mismatch, memory-error, runtime-crash]
        trigger: transfer masked
        cure: remove-op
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
    symptoms: ["'vector.mask' op expects"]
    also:
      - steps: [test-vector-unrolling-patterns]
        verdicts: [invalid-ir]
        symptoms: ["doesn't match function result type"]
        trigger: in-mask
        cure: drop-mask
      - patterns: [UnrollReductionPattern]
        verdicts: [invalid-ir]
        trigger: vector.reduction in-mask
        cure: drop-mask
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
      vector unrolling: a broadcast or an elementwise op of higher rank than the
      target shape gets too few strides: invalid IR.
    versions: ["22"]
    steps: [test-vector-unrolling-patterns]
    verdicts: [invalid-ir]
    symptoms:
      - "expected strides of same size as source vector rank"
      - "expected offsets of same size as destination vector rank"
      - "must specify array attr of size equal vector result rank"
      - "source rank higher than destination rank"
      - "expected sizes dimension _ to be confined"
    reproducer: reproducers/unroll-broadcast-rank.mlir
    erratic: true

  - id: unroll-multi-reduction-rank
    reason: >
      vector unrolling: a multi_reduction of higher rank than the target shape
      gets slices whose sizes are read from stray memory: mostly invalid IR.
    versions: ["22"]
    patterns: [UnrollMultiReductionPattern]
    verdicts: [invalid-ir]
    symptoms:
      - "'vector.insert_strided_slice' op expected sum"
      - "'vector.insert_strided_slice' op operand #_ must be vector"
      - "'vector.extract_strided_slice' op expected result type"
    also:
      - patterns: [UnrollMultiReductionPattern]
        verdicts: [mismatch, memory-error, runtime-crash]
        trigger: vector.multi_reduction masked
        cure: remove-op
      - patterns: [UnrollMultiReductionPattern]
        verdicts: [compiler-crash]
        symptoms: ["mlir::vector::ExtractStridedSliceOp::build"]
      - steps: [test-vector-unrolling-patterns]
        verdicts: [timeout]
        symptoms: ["compilation"]
        trigger: vector.multi_reduction
        cure: remove-op
    reproducer: reproducers/unroll-multi-reduction-rank.mlir
    erratic: true

  - id: unroll-scalable
    reason: >
      vector unrolling: a scalable dimension is cut into fixed slices: invalid
      IR.
    versions: ["22"]
    steps: [test-vector-transfer-unrolling-patterns, test-vector-unrolling-patterns, test-vector-to-vector-lowering]
    verdicts: [invalid-ir]
    symptoms: ["to match the corresponding base size"]
    also:
      - steps:
          - test-vector-transfer-unrolling-patterns
          - test-vector-unrolling-patterns
          - test-vector-to-vector-lowering
        verdicts: [invalid-ir]
        symptoms:
          - "mismatching scalable flags"
          - "'vector.extract_strided_slice' op expected result type"
          - "'vector.broadcast' op dimension mismatch"
          - "must have the same shape and base type"
          - "invalid accumulator/result vector shape"
          - "different number of scalable dims"
          - "'vector.fma' op failed to verify"
        trigger: scalable
        cure: remove-op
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
    symptoms:
      - "null operand found"
      - "'arith.constant' op attribute 'value'"
    also:
      - steps: [transform.tensor.make_loop_independent]
        verdicts: [compiler-crash]
        symptoms:
          - "mlir::arith::ConstantOp::verifyInvariantsImpl"
          - "mlir::arith::ConstantOp::fold"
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
    symptoms: ["to match the number of dynamic entries", "incorrect number of dynamic sizes"]
    also:
      - steps: [test-linalg-data-layout-propagation]
        verdicts: [invalid-ir, compiler-crash]
        symptoms:
          - "mlir::RewriterBase::replaceAllOpUsesWith"
          - "incorrect number of dynamic sizes"
        trigger: tensor.extract_slice
        cure: remove-op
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
    also:
      - patterns: [VectorTransferFullPartialRewriter]
        verdicts: [compiler-crash]
        trigger: transfer on-tensors out-of-bounds
        cure: mask-bounds
    reproducer: reproducers/split-transfer-tensor-crash.mlir

  - id: copy-before-write-call-crash
    reason: >
      one-shot-bufferize: with copy-before-write, a crash on a call of a
      function on tensors.
    versions: ["22"]
    verdicts: [compiler-crash]
    symptoms: ["mlir::bufferization::AnalysisState::isInPlace"]
    also:
      - steps: [bufferization]
        options: [copy-before-write]
        verdicts: [timeout]
        symptoms: [compilation]
        trigger: func.call on-tensors
        cure: remove-op
    reproducer: reproducers/copy-before-write-call-crash.mlir
    erratic: true

  - id: scalable-pow-crash
    reason: >
      AArch64 backend: a power, or another library function, of scalable vectors
      cannot be legalized.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["EVT::getVectorNumElements"]
    trigger: math.powf scalable
    cure: plain-arithmetic
    also:
      - steps: [llvm-backend]
        verdicts: [compiler-crash]
        symptoms: ["EVT::getVectorNumElements"]
        trigger: unary|math.atan2|arith.remf scalable
        cure: plain-arithmetic
      - steps: [llvm-backend]
        verdicts: [compiler-crash]
        symptoms: ["Cannot select fpow"]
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

  - id: addi-nsw-merged-constants
    link: https://github.com/llvm/llvm-project/issues/140328
    reason: >
      arith.addi canonicalization: two sums with nsw become one whose constant
      has wrapped, so a defined sum becomes poison.
    versions: ["22"]
    patterns:
      - AddIAddConstant
      - AddISubConstant
      - SubIRHS
      - SubILHS
      - MulIMulIConstant
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: overflowFlags=nsw|overflowFlags=nuw
    cure: plain-arithmetic
    reproducer: reproducers/addi-nsw-merged-constants.mlir

  - id: index-cast-round-trip
    link: https://github.com/llvm/llvm-project/issues/90296
    reason: >
      arith.index_cast canonicalization: a cast to a narrow integer and back is
      folded away, with its truncation.
    versions: ["22"]
    patterns: [IndexCastOfIndexCast, IndexCastUIOfIndexCastUI]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: arith.index_cast|arith.index_castui
    cure: remove-op
    reproducer: reproducers/index-cast-round-trip.mlir

  - id: affine-fusion-past-call
    link: https://github.com/llvm/llvm-project/issues/211599
    reason: >
      affine-loop-fusion: a producer is moved past a call, or a store, that
      changes its buffer through a cast.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: func.call|memref.store|linalg.fill of-view
    cure: remove-op
    reproducer: reproducers/affine-fusion-past-call.mlir

  - id: affine-fusion-overwrites-input
    link: https://github.com/llvm/llvm-project/issues/212032
    reason: >
      affine-loop-fusion: a consumer is fused though it overwrites what later
      iterations of the producer read.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [mismatch]
    trigger: overwrites-input !overwrites-output
    cure: remove-op
    also:
      - steps: [affine-loop-fusion]
        verdicts: [mismatch]
        trigger: overwrites-input
        cure: remove-op
    reproducer: reproducers/affine-fusion-overwrites-input.mlir

  - id: contract-dot-scalable
    link: https://github.com/llvm/llvm-project/pull/224793
    reason: >
      apply_patterns.vector.lower_contraction: a scalable dimension is unrolled
      only to its least length.
    versions: ["22"]
    patterns: [ContractionOpLowering, ContractionOpTo]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.contract scalable
    cure: remove-op
    reproducer: reproducers/contract-dot-scalable.mlir

  - id: fold-expand-into-read
    link: https://github.com/llvm/llvm-project/pull/177016
    reason: >
      fold-memref-alias-ops: an expand_shape is folded into a read of rank 2,
      whose rows then step over the wrong dimension.
    versions: ["22"]
    patterns: ["LoadOpOfExpandShapeOpFolder<mlir::vector::TransferReadOp>"]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.transfer_read of-view
    cure: remove-op
    reproducer: reproducers/fold-expand-into-read.mlir

  - id: range-folding-negative-factor
    link: https://github.com/llvm/llvm-project/issues/56235
    reason: >
      scf-for-loop-range-folding: a product of the counter and a factor that is
      not positive is folded into the loop's bounds and step.
    versions: ["22"]
    steps: [scf-for-loop-range-folding]
    trigger: arith.muli in-loop
    cure: hide-operands
    reproducer: reproducers/range-folding-negative-factor.mlir

  - id: sve-nested-subvector-extract
    link: https://github.com/llvm/llvm-project/issues/186563
    reason: >
      AArch64 backend: a fixed part of a scalable part of a vector is taken at
      an offset that is not scaled by vscale.
    versions: ["22"]
    steps: [convert-vector-to-llvm, convert-to-llvm, llvm-backend]
    verdicts: [mismatch]
    trigger: vector.scalable.extract
    cure: remove-op
    reproducer: reproducers/sve-nested-subvector-extract.mlir

  - id: while-if-forwarded-twice
    link: https://github.com/llvm/llvm-project/issues/219456
    reason: >
      scf.while canonicalization: a result of scf.if that is forwarded twice
      reaches the body as its else value the second time.
    versions: ["22"]
    patterns: [WhileMoveIfDown]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: scf.if in-loop has-results
    cure: hide-operands
    reproducer: reproducers/while-if-forwarded-twice.mlir

  - id: data-copy-vector-access
    reason: >
      affine-data-copy-generate: a vector access counts as one element, or as
      none, so it leaves the copy.
    versions: ["22"]
    steps: [affine-data-copy-generate]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: affine.vector_load|affine.vector_store
    cure: remove-op
    reproducer: reproducers/data-copy-vector-access.mlir

  - id: parallelize-else-branch
    reason: >
      affine-parallelize: an access in an else branch is taken to be under the
      condition, so iterations that conflict become parallel.
    versions: ["22"]
    steps: [affine-parallelize]
    verdicts: [race]
    trigger: dependent in-if
    cure: remove-op
    reproducer: reproducers/parallelize-else-branch.mlir

  - id: dead-realloc-leak
    reason: >
      memref.realloc canonicalization: a result that is only freed is removed
      with its free, so the source leaks.
    versions: ["22"]
    patterns: ["SimplifyDeadAlloc<mlir::memref::ReallocOp>"]
    symptoms: [leak]
    trigger: memref.realloc
    cure: remove-op
    reproducer: reproducers/dead-realloc-leak.mlir

  - id: canonicalize-rank-reducing-insert
    reason: >
      tensor.insert_slice canonicalization: folding a constant size casts the
      source with its unit dimensions in the wrong places.
    versions: ["22"]
    patterns: [InsertSliceOpConstantArgumentFolder, ChainedTensorCast]
    trigger: tensor.insert_slice|tensor.parallel_insert_slice rank-reducing
    cure: remove-op
    also:
      - patterns: [InsertSliceOpConstantArgumentFolder]
        verdicts: [invalid-ir]
        symptoms:
          - "inferred input/output operand"
          - "'tensor.cast' op operand type"
    reproducer: reproducers/canonicalize-rank-reducing-insert.mlir

  - id: vector-to-scf-rank-zero
    reason: >
      convert-vector-to-scf: with target-rank=0, a write of rank 2 stores rows
      that were never set.
    versions: ["22"]
    steps: [convert-vector-to-scf]
    options: ["target-rank=0"]
    verdicts: [mismatch, memory-error]
    trigger: transfer
    cure: remove-op
    reproducer: reproducers/vector-to-scf-rank-zero.mlir

  - id: vector-arguments-at-o0
    reason: >
      AArch64 backend: at -O0, GlobalISel and its fallback pass arrays of odd
      vectors differently, so a caller and its callee disagree.
    versions: ["22"]
    steps: [llvm-backend]
    options: ["-O0"]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector-signature
    cure: pass-in-memory
    reproducer: reproducers/vector-arguments-at-o0.mlir

  - id: stack-arguments-vl-above-svl
    reason: >
      AArch64 backend: a locally streaming function that gets vectors on the
      stack gives wrong values when VL differs from SVL.
    versions: ["22"]
    steps: [convert-to-llvm, llvm-backend]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector-signature
    cure: pass-in-memory
    reproducer: reproducers/stack-arguments-vl-above-svl.mlir

  - id: bufferize-past-to-buffer
    reason: >
      one-shot-bufferize: a tensor is overwritten in place, though the buffer
      that to_buffer gave for it is still read.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [mismatch]
    trigger: bufferization.to_buffer
    cure: remove-op
    reproducer: reproducers/bufferize-past-to-buffer.mlir

  - id: bufferize-write-in-forall
    reason: >
      one-shot-bufferize: each iteration of an scf.forall writes in place to the
      same part of an outer tensor, which nothing reads.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [race]
    trigger: structured in-forall of-view
    cure: copy-operands
    also:
      - steps: [bufferization]
        verdicts: [race]
        trigger: structured in-forall has-results !of-view
        cure: remove-op
    reproducer: reproducers/bufferize-write-in-forall.mlir

  - id: wide-int-index-cast
    reason: >
      test-arith-emulate-wide-int: a cast to index keeps only the low half.
    versions: ["22"]
    steps: [test-arith-emulate-wide-int]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: arith.index_cast|arith.index_castui
    cure: remove-op
    reproducer: reproducers/wide-int-index-cast.mlir

  - id: wide-int-shift-by-zero
    reason: >
      test-arith-emulate-wide-int: a shift by 0 carries one bit from one half
      into the other.
    versions: ["22"]
    steps: [test-arith-emulate-wide-int]
    verdicts: [mismatch, memory-error]
    trigger: arith.shrui|arith.shrsi|arith.shli
    cure: plain-arithmetic
    reproducer: reproducers/wide-int-shift-by-zero.mlir

  - id: push-slice-dynamic-operand
    reason: >
      test-linalg-data-layout-propagation: a slice that is pushed down takes the
      marker of a dynamic size for a number.
    versions: ["22"]
    patterns: [PushDownExtractSliceOpThroughGenericOp]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: structured of-view dynamic-shape
    cure: remove-op
    also:
      - patterns: [PushDownExtractSliceOpThroughGenericOp]
        symptoms: [negative-size]
        trigger: structured of-view
        cure: remove-op
    reproducer: reproducers/push-slice-dynamic-operand.mlir

  - id: push-unpack-division
    reason: >
      test-linalg-data-layout-propagation: an unpack is pushed down through a
      division, which then divides by padding.
    versions: ["22"]
    steps: [test-linalg-data-layout-propagation]
    verdicts: [runtime-crash]
    trigger: div in-body
    cure: plain-arithmetic
    reproducer: reproducers/push-unpack-division.mlir

  - id: greedy-fusion-nested-slice
    reason: >
      test-linalg-greedy-fusion: a producer is fused through a slice of a slice,
      and the offsets of the outer one are lost.
    versions: ["22"]
    steps: [test-linalg-greedy-fusion]
    verdicts: [mismatch, memory-error]
    trigger: tensor.extract_slice of-view
    cure: copy-source
    reproducer: reproducers/greedy-fusion-nested-slice.mlir

  - id: greedy-fusion-empty-tile
    reason: >
      test-linalg-greedy-fusion: a thread without work gets a slice of negative
      size.
    versions: ["22"]
    steps: [test-linalg-greedy-fusion]
    symptoms: [negative-size]
    trigger: structured !in-forall
    cure: remove-op
    reproducer: reproducers/greedy-fusion-empty-tile.mlir

  - id: parallel-unroll-reduction
    reason: >
      test-parallel-loop-unrolling: only one of the unrolled iterations adds to
      a reduction.
    versions: ["22"]
    steps: [test-parallel-loop-unrolling]
    verdicts: [mismatch]
    trigger: scf.parallel has-results
    cure: remove-op
    reproducer: reproducers/parallel-unroll-reduction.mlir

  - id: mmt-drops-kind
    reason: >
      test-vector-contraction-prepare-for-mmt-lowering: a contraction of another
      kind becomes a sum.
    versions: ["22"]
    patterns: [CanonicalizeContractMatmulToMMT]
    verdicts: [mismatch]
    trigger: vector.contract !kind=add
    cure: remove-op
    reproducer: reproducers/mmt-drops-kind.mlir

  - id: unroll-drops-accumulator
    reason: >
      vector unrolling: a vector.reduction loses its accumulator.
    versions: ["22"]
    patterns: [UnrollReductionPattern]
    verdicts: [mismatch]
    trigger: vector.reduction
    cure: remove-op
    reproducer: reproducers/unroll-drops-accumulator.mlir

  - id: unroll-reversed-bounds
    reason: >
      loop.unroll: the remainder of a loop whose upper bound is below its lower
      bound runs.
    versions: ["22"]
    steps: [unrolling]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: may-not-run
    cure: order-bounds
    reproducer: reproducers/unroll-reversed-bounds.mlir

  - id: dead-store-to-reshape-sizes
    reason: >
      memref.erase_dead_alloc_and_stores: the sizes of a memref.reshape are
      taken for its source, so stores through it are erased.
    versions: ["22"]
    steps: [transform.memref.erase_dead_alloc_and_stores]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: memref.reshape
    cure: remove-op
    reproducer: reproducers/dead-store-to-reshape-sizes.mlir

  - id: hoist-transfer-conditional-write
    reason: >
      structured.hoist_redundant_vector_transfers: a write is hoisted out of the
      scf.if around it.
    versions: ["22"]
    steps: [transform.structured.hoist_redundant_vector_transfers]
    verdicts: [mismatch, memory-error, runtime-crash, invalid-ir]
    trigger: vector.transfer_write in-if
    cure: remove-op
    reproducer: reproducers/hoist-transfer-conditional-write.mlir

  - id: empty-tile-window-map
    reason: >
      structured.tile_using_forall: a thread without work gets a slice of a
      window, or at an offset, that lies beyond its source.
    versions: ["22"]
    steps: [tiling]
    options: [num_threads]
    symptoms: [out-of-bounds-slice, negative-size]
    trigger: window-map|scaled-map|offset-map
    cure: zero-window zero-scale zero-offset
    reproducer: reproducers/empty-tile-window-map.mlir

  - id: vectorize-invariant-term
    reason: >
      structured.vectorize: a reduction whose term is the same in every
      iteration takes it only once.
    versions: ["22"]
    steps: [vectorization]
    verdicts: [mismatch]
    trigger: invariant-term
    cure: remove-op
    reproducer: reproducers/vectorize-invariant-term.mlir

  - id: expand-maximumf-zeros
    reason: >
      arith-expand: maximumf and minimumf no longer put -0 below +0.
    versions: ["22"]
    steps: [arith-expand]
    verdicts: [mismatch]
    trigger: arith.maximumf|arith.minimumf
    cure: drop-signs
    reproducer: reproducers/expand-maximumf-zeros.mlir

  - id: specialize-strided-conv
    reason: >
      linalg-specialize-generic-ops: a convolution with a stride or a dilation
      becomes a named one that has none.
    versions: ["22"]
    steps: [specialization]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: scaled-map
    cure: zero-scale
    reproducer: reproducers/specialize-strided-conv.mlir

  - id: mask-narrows-bounds
    reason: >
      lower-vector-mask: a transfer in vector.mask becomes one whose lanes are
      all taken to be in bounds.
    versions: ["22"]
    steps: [lower-vector-mask]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer in-mask out-of-bounds
    cure: mask-bounds
    reproducer: reproducers/mask-narrows-bounds.mlir

  - id: extend-isnormal
    reason: >
      math-extend-to-supported-types: math.isnormal is asked of the wider type,
      in which a subnormal is normal.
    versions: ["22"]
    steps: [math-extend-to-supported-types]
    verdicts: [mismatch]
    trigger: math.isnormal
    cure: plain-arithmetic
    reproducer: reproducers/extend-isnormal.mlir

  - id: pad-fusion-reads-init
    reason: >
      test-linalg-pad-fusion: a producer that reads its init reads the padding
      value instead.
    versions: ["22"]
    patterns: [FusePadOp]
    trigger: reads-init
    cure: ignore-init
    reproducer: reproducers/pad-fusion-reads-init.mlir

  - id: contract-mask-transposed
    reason: >
      apply_patterns.vector.lower_contraction: the mask of a contraction with a
      transposed result is not transposed.
    versions: ["22"]
    patterns: [ContractionOpLowering, ContractionOpTo]
    verdicts: [mismatch]
    trigger: vector.contract masked
    cure: drop-mask
    also:
      - steps: [convert-vector-to-llvm]
        verdicts: [mismatch]
        trigger: vector.contract masked
        cure: drop-mask
    reproducer: reproducers/contract-mask-transposed.mlir

  - id: multitile-empty-tile
    reason: >
      structured.multitile_sizes: the sizes for an op without iterations divide
      by zero.
    versions: ["22"]
    steps: [transform.structured.multitile_sizes]
    verdicts: [runtime-crash]
    trigger: structured dynamic-shape
    cure: remove-op
    reproducer: reproducers/multitile-empty-tile.mlir

  - id: fuse-and-yield-partial-cover
    reason: >
      test.fuse_and_yield: a later use gets the tiles of the producer, though
      they do not cover it.
    versions: ["22"]
    steps: [transform.test.fuse_and_yield]
    verdicts: [mismatch, memory-error]
    trigger: structured has-results !target
    cure: remove-op
    also:
      - steps: [transform.test.fuse_and_yield]
        verdicts: [mismatch, memory-error]
        trigger: scaled-map
        cure: zero-scale
    reproducer: reproducers/fuse-and-yield-partial-cover.mlir

  - id: for-counter-wraps
    reason: >
      convert-scf-to-cf: a loop whose counter wraps on its last step never ends.
    versions: ["22"]
    steps: [convert-scf-to-cf]
    verdicts: [timeout]
    trigger: scf.for unsignedCmp=unit
    cure: remove-op
    also:
      - steps: [convert-scf-to-cf, convert-vector-to-llvm]
        verdicts: [mismatch, memory-error, runtime-crash]
        trigger: scf.for unsignedCmp=unit
        cure: remove-op
      - steps: [convert-scf-to-cf]
        verdicts: [mismatch, memory-error, runtime-crash, timeout]
        trigger: scf.for i8|i16|i32|i64 !index
        cure: remove-op
    reproducer: reproducers/for-counter-wraps.mlir

  - id: affine-fold-collapse-dynamic
    reason: >
      affine-fold-memref-alias-ops: the indices into a collapsed dynamic
      dimension are no affine dimensions: invalid IR.
    versions: ["22"]
    steps: [affine-fold-memref-alias-ops]
    verdicts: [invalid-ir]
    symptoms: ["cannot be used as a"]
    reproducer: reproducers/affine-fold-collapse-dynamic.mlir

  - id: affine-coalesce-min-bound
    reason: >
      affine-loop-coalescing: a bound that depends on an outer counter becomes a
      symbol: invalid IR.
    versions: ["22"]
    steps: [affine-loop-coalescing]
    verdicts: [invalid-ir]
    symptoms: ["cannot be used as a"]
    reproducer: reproducers/affine-coalesce-min-bound.mlir

  - id: parallelize-reduction-kind
    reason: >
      affine-parallelize: a reduction by xor or by an extremum gets a kind that
      affine.parallel refuses: invalid IR.
    versions: ["22"]
    steps: [affine-parallelize]
    verdicts: [invalid-ir]
    symptoms: ["result type cannot match reduction attribute"]
    reproducer: reproducers/parallelize-reduction-kind.mlir

  - id: super-vectorize-counter
    reason: >
      affine-super-vectorize: a counter is used in a vector before its
      definition: invalid IR.
    versions: ["22"]
    steps: [affine-super-vectorize]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    also:
      - steps: [affine-super-vectorize]
        verdicts: [compiler-crash]
        symptoms: ["mlir::affine::AffineForOp::verify"]
    reproducer: reproducers/super-vectorize-counter.mlir
    erratic: true

  - id: emulate-floats-in-mask
    reason: >
      arith-emulate-unsupported-floats: conversions are put inside vector.mask:
      invalid IR.
    versions: ["22"]
    steps: [arith-emulate-unsupported-floats]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects"]
    reproducer: reproducers/emulate-floats-in-mask.mlir

  - id: isnan-rank-two
    reason: >
      convert-math-to-llvm: math.sincos, or a test for a class of floats, is not
      unrolled for a vector of rank 2: invalid IR.
    versions: ["22"]
    steps: [convert-to-llvm, convert-math-to-llvm]
    verdicts: [invalid-ir]
    symptoms: ["'llvm.intr.is.fpclass' op", "'llvm.intr.sincos' op"]
    reproducer: reproducers/isnan-rank-two.mlir

  - id: extended-sum-of-indices
    reason: >
      convert-arith-to-llvm: arith.addui_extended on index keeps that type:
      invalid IR.
    versions: ["22"]
    steps: [convert-to-llvm, convert-arith-to-llvm]
    verdicts: [invalid-ir]
    symptoms: ["'llvm.extractvalue' op result #_ must be LLVM dialect-compatible type", "'llvm.extractvalue' op expected LLVM IR Dialect type"]
    reproducer: reproducers/extended-sum-of-indices.mlir

  - id: fold-insert-crash
    reason: >
      vector.insert folder: a crash on the IR that the unrolling of a transfer
      has half built; so in that of vector.extract.
    versions: ["22"]
    verdicts: [compiler-crash]
    symptoms: ["mlir::vector::InsertOp::fold", "mlir::vector::ExtractOp::fold"]
    reproducer: reproducers/fold-insert-crash.mlir

  - id: flatten-in-mask
    reason: >
      flatten-memref: a transfer inside vector.mask is rewritten in place:
      invalid IR.
    versions: ["22"]
    steps: [flatten-memref]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects"]
    reproducer: reproducers/flatten-in-mask.mlir

  - id: decompose-permutation-scalar-crash
    reason: >
      linalg-specialize-generic-ops: a crash on unfolding the maps of an op with
      a scalar operand.
    versions: ["22"]
    patterns: [DecomposeProjectedPermutation]
    verdicts: [compiler-crash]
    trigger: scalar-operand
    cure: remove-op
    reproducer: reproducers/decompose-permutation-scalar-crash.mlir

  - id: compress-store-hang
    reason: >
      AArch64 backend: it never ends on a compressing store of five lanes.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [timeout]
    symptoms: [compilation]
    trigger: vector.compressstore
    cure: remove-op
    reproducer: reproducers/compress-store-hang.mlir

  - id: vector-arguments-crash
    reason: >
      AArch64 backend: a crash on a function that takes or gives large arrays of
      odd vectors.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: [memory-fault]
    trigger: vector-signature
    cure: pass-in-memory
    reproducer: reproducers/vector-arguments-crash.mlir

  - id: expand-ctlz-index-crash
    reason: >
      math-expand-ops: a crash on math.ctlz of indices.
    versions: ["22"]
    steps: [math-expand-ops]
    verdicts: [compiler-crash]
    symptoms: [getIntOrFloatBitWidth]
    reproducer: reproducers/expand-ctlz-index-crash.mlir

  - id: unswitch-loop-results
    reason: >
      test-affine-loop-unswitch: the results of a loop that moves into an
      affine.if are still used after it: invalid IR.
    versions: ["22"]
    steps: [test-affine-loop-unswitch]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/unswitch-loop-results.mlir

  - id: wide-int-vector-boundary
    reason: >
      test-arith-emulate-wide-int: a vector argument or result gets an
      llvm.bitcast of rank 2: invalid IR.
    versions: ["22"]
    steps: [test-arith-emulate-wide-int]
    verdicts: [invalid-ir]
    symptoms: ["'llvm.bitcast' op"]
    reproducer: reproducers/wide-int-vector-boundary.mlir

  - id: compose-subview-in-affine
    reason: >
      test-compose-subview: the counter of an affine loop becomes a symbol:
      invalid IR.
    versions: ["22"]
    steps: [test-compose-subview]
    verdicts: [invalid-ir]
    symptoms: ["cannot be used as a symbol"]
    reproducer: reproducers/compose-subview-in-affine.mlir

  - id: narrow-store-part-of-byte
    reason: >
      test-emulate-narrow-int: a vector that fills no whole byte gets a bitcast
      to bytes: invalid IR.
    versions: ["22"]
    steps: [test-emulate-narrow-int]
    verdicts: [invalid-ir]
    symptoms: ["'vector.bitcast' op"]
    reproducer: reproducers/narrow-store-part-of-byte.mlir

  - id: push-slice-crash
    reason: >
      test-linalg-data-layout-propagation: a crash on pushing a slice down
      through an op that broadcasts it.
    versions: ["22"]
    patterns: [PushDownExtractSliceOpThroughGenericOp]
    verdicts: [compiler-crash]
    symptoms: ["mlir::isEqualConstantIntOrValue"]
    also:
      - steps: [test-linalg-data-layout-propagation]
        verdicts: [compiler-crash]
        symptoms: ["mlir::getConstantAPIntValue"]
      - steps: [test-linalg-data-layout-propagation]
        verdicts: [compiler-crash]
        trigger: tensor.extract_slice
        cure: remove-op
    reproducer: reproducers/push-slice-crash.mlir

  - id: pad-fusion-result-type
    reason: >
      test-linalg-pad-fusion: a tensor.pad whose constant padding is a value
      changes its type: invalid IR.
    versions: ["22"]
    patterns: [FusePadOp]
    verdicts: [invalid-ir]
    trigger: tensor.pad constant-index
    cure: hide-operands
    also:
      - patterns: [FusePadOp]
        verdicts: [invalid-ir]
        symptoms: ["to match type of corresponding result"]
    reproducer: reproducers/pad-fusion-result-type.mlir

  - id: unroll-empty-loop-crash
    reason: >
      loop.unroll: a crash on a loop of no trips whose step is not a constant.
    versions: ["22"]
    steps: [unrolling]
    verdicts: [compiler-crash]
    symptoms: ["mlir::loopUnrollByFactor"]
    reproducer: reproducers/unroll-empty-loop-crash.mlir

  - id: scalar-transfer-in-mask
    reason: >
      test-scalar-vector-transfer-lowering: a scalar access is put inside
      vector.mask: invalid IR.
    versions: ["22"]
    steps: [test-scalar-vector-transfer-lowering]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects"]
    reproducer: reproducers/scalar-transfer-in-mask.mlir

  - id: collapse-parallel-reduction-crash
    reason: >
      test-scf-parallel-loop-collapsing: a loop with results is erased while
      they are used, which damages the IR.
    versions: ["22"]
    steps: [test-scf-parallel-loop-collapsing]
    verdicts: [compiler-crash, invalid-ir]
    trigger: scf.parallel has-results
    cure: remove-op
    reproducer: reproducers/collapse-parallel-reduction-crash.mlir
    erratic: true

  - id: mmt-in-mask
    reason: >
      test-vector-contraction-prepare-for-mmt-lowering: a transpose is put
      inside vector.mask: invalid IR.
    versions: ["22"]
    steps: [test-vector-contraction-prepare-for-mmt-lowering]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects"]
    reproducer: reproducers/mmt-in-mask.mlir

  - id: unroll-batch-contraction-hang
    reason: >
      vector unrolling: it never ends on a contraction of more loops than the
      target shape has.
    versions: ["22"]
    steps: [test-vector-to-vector-lowering, test-vector-unrolling-patterns]
    verdicts: [timeout]
    symptoms: [compilation]
    trigger: vector.contract
    cure: remove-op
    reproducer: reproducers/unroll-batch-contraction-hang.mlir

  - id: flatten-transfer-in-mask
    reason: >
      test-vector-transfer-flatten-patterns: a transfer is flattened, and the
      vector.mask around it is not: invalid IR.
    versions: ["22"]
    steps: [test-vector-transfer-flatten-patterns]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects"]
    reproducer: reproducers/flatten-transfer-in-mask.mlir

  - id: unroll-dot-crash
    reason: >
      vector unrolling: a crash on a contraction to a scalar.
    versions: ["22"]
    patterns: [UnrollContractionPattern]
    verdicts: [compiler-crash]
    trigger: vector.contract
    cure: remove-op
    reproducer: reproducers/unroll-dot-crash.mlir

  - id: fold-expand-into-read-hang
    reason: >
      apply_patterns.memref.fold_memref_alias_ops: it never ends on a read of
      more dimensions than the source of its expand_shape has.
    versions: ["22"]
    steps: [transform.apply_patterns, fold-memref-alias-ops]
    options: [fold_memref_alias_ops, fold-memref-alias-ops]
    verdicts: [timeout]
    symptoms: [compilation]
    trigger: vector.transfer_read of-view
    cure: remove-op
    reproducer: reproducers/fold-expand-into-read-hang.mlir

  - id: independent-alloca-dominance
    reason: >
      memref.make_loop_independent: a static allocation is replaced by a view of
      itself: invalid IR.
    versions: ["22"]
    steps: [transform.memref.make_loop_independent]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/independent-alloca-dominance.mlir

  - id: pack-transpose-unpack
    reason: >
      structured.pack_transpose: the pack of an init is transposed, and its
      unpack is not: invalid IR.
    versions: ["22"]
    steps: [transform.structured.pack_transpose]
    verdicts: [invalid-ir]
    symptoms: ["mismatch in inner tile sizes"]
    reproducer: reproducers/pack-transpose-unpack.mlir

  - id: vectorize-dynamic-insert
    reason: >
      structured.vectorize_children_and_apply_patterns: an insertion that adds a
      dimension gets a vector of dynamic size: invalid IR.
    versions: ["22"]
    steps: [vectorization]
    verdicts: [invalid-ir]
    symptoms: ["gives a vector whose size is not positive"]
    reproducer: reproducers/vectorize-dynamic-insert.mlir

  - id: contract-broadcast-to-scalar
    reason: >
      apply_patterns.vector.reduction_to_contract: a broadcast is folded into a
      contraction that then lacks a reduction: invalid IR.
    versions: ["22"]
    patterns: [CombineContractBroadcastMask]
    verdicts: [invalid-ir]
    symptoms: ["invalid accumulator/result vector shape"]
    reproducer: reproducers/contract-broadcast-to-scalar.mlir

  - id: fuse-and-yield-pad
    reason: >
      test.fuse_and_yield: the init for a fused tensor.pad is sized after the
      loop: invalid IR.
    versions: ["22"]
    steps: [transform.test.fuse_and_yield]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/fuse-and-yield-pad.mlir

  - id: compare-always-crash
    reason: >
      arith.cmpf canonicalization: a crash on the predicates true and false with
      a converted integer.
    versions: ["22"]
    patterns: [CmpFIntToFPConst]
    verdicts: [compiler-crash]
    trigger: arith.cmpf
    cure: remove-op
    reproducer: reproducers/compare-always-crash.mlir

  - id: liveness-past-realloc
    reason: >
      optimize-allocation-liveness: the free of a memref.realloc moves before
      it: invalid IR.
    versions: ["22"]
    steps: [optimize-allocation-liveness]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/liveness-past-realloc.mlir

  - id: pack-on-buffers
    reason: >
      structured.pack: an op on buffers is not refused; nor by
      structured.split_reduction: invalid IR.
    versions: ["22"]
    steps: [transform.structured.pack, transform.structured.pack_greedily, transform.structured.split_reduction]
    verdicts: [invalid-ir]
    symptoms: ["must be ranked tensor", "must be tensor of any type"]
    reproducer: reproducers/pack-on-buffers.mlir

  - id: affine-fusion-vector-access
    reason: >
      affine-loop-fusion: a producer is repeated in each iteration of a
      consumer, and overwrites what its vector stores have written.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: affine.vector_load|affine.vector_store
    cure: remove-op
    reproducer: reproducers/affine-fusion-vector-access.mlir

  - id: affine-fusion-partial-slice
    reason: >
      affine-loop-fusion: a part of a producer that only some iterations of the
      consumer need is run in all of them.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: affine.load|affine.store|affine.vector_load|affine.vector_store irregular
    cure: remove-op
    reproducer: reproducers/affine-fusion-partial-slice.mlir

  - id: fuse-elementwise-shared-init
    reason: >
      test-linalg-elementwise-fusion-patterns: the result of a producer is kept
      in a consumer with more parallel loops, which then race.
    versions: ["22"]
    steps: [linalg-to-loops]
    verdicts: [race]
    trigger: shared-init
    cure: run-in-order
    reproducer: reproducers/fuse-elementwise-shared-init.mlir

  - id: eliminate-empty-past-condition
    reason: >
      eliminate-empty-tensors: a tensor is computed in a destination that it is
      only copied to under a condition.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [mismatch]
    trigger: bufferization.materialize_in_destination
    cure: remove-op
    reproducer: reproducers/eliminate-empty-past-condition.mlir

  - id: rank-reduce-unsigned
    reason: >
      test-linalg-rank-reduce-contraction-ops: unsigned casts become signed.
    versions: ["22"]
    patterns: [RankReduce]
    verdicts: [mismatch]
    trigger: unsigned-cast in-body
    cure: plain-arithmetic
    reproducer: reproducers/rank-reduce-unsigned.mlir

  - id: scalar-transfer-past-write
    reason: >
      test-scalar-vector-transfer-lowering: the load that replaces a read is
      made at its use, past a write.
    versions: ["22"]
    patterns: [RewriteScalarExtractOfTransferRead]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.transfer_read on-buffers
    cure: remove-op
    reproducer: reproducers/scalar-transfer-past-write.mlir

  - id: extended-product-of-indices
    reason: >
      arith.mulsi_extended canonicalization: a product of indices with 1 gives
      an arith.extsi to index: invalid IR.
    versions: ["22"]
    patterns: [MulSIExtendedRHSOne]
    verdicts: [invalid-ir]
    symptoms: ["'arith.extsi' op result"]
    reproducer: reproducers/extended-product-of-indices.mlir

  - id: fuse-elementwise-constant-map
    reason: >
      linalg-fuse-elementwise-ops: a constant index turns a window of the
      producer into a plain access: invalid IR.
    versions: ["22"]
    patterns: [FuseElementwiseOps]
    verdicts: [invalid-ir]
    symptoms: ["inferred input/output operand"]
    trigger: window-map|scaled-map
    cure: zero-window zero-scale
    reproducer: reproducers/fuse-elementwise-constant-map.mlir

  - id: odd-scalable-crash
    reason: >
      AArch64 backend: a scalable vector whose least length is no power of two
      cannot be legalized.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["EVT::getVectorNumElements"]
    trigger: scalable odd-lanes
    cure: remove-op
    reproducer: reproducers/odd-scalable-crash.mlir

  - id: outline-name-taken
    reason: >
      loop.outline: the new function gets a name that is taken: invalid IR.
    versions: ["22"]
    steps: [transform.loop.outline]
    verdicts: [invalid-ir]
    symptoms: ["redefinition of symbol"]
    reproducer: reproducers/outline-name-taken.mlir

  - id: deallocation-hang
    reason: >
      buffer-deallocation-pipeline: it never ends on an empty vector.mask.
    versions: ["22"]
    steps: [buffer-deallocation-pipeline]
    verdicts: [timeout]
    symptoms: [compilation]
    trigger: vector.mask
    cure: remove-op
    also:
      - steps: [buffer-deallocation-pipeline]
        verdicts: [timeout]
        symptoms: [compilation]
        trigger: transfer in-mask
        cure: mask-operand
    reproducer: reproducers/deallocation-hang.mlir

  - id: affine-fusion-private-buffer
    reason: >
      affine-loop-fusion: a consumer reads a private buffer that has only the
      elements which the producer writes.
    versions: ["22"]
    steps: [affine-loop-fusion]
    symptoms: [out-of-bounds-read]
    trigger: affine.load|affine.vector_load
    cure: remove-op
    reproducer: reproducers/affine-fusion-private-buffer.mlir

  - id: data-copy-sparse-write
    reason: >
      affine-data-copy-generate: a whole box is copied out, though a nest writes
      only some of its elements.
    versions: ["22"]
    steps: [affine-data-copy-generate]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: irregular
    cure: remove-op
    reproducer: reproducers/data-copy-sparse-write.mlir

  - id: scalrep-vector-store
    reason: >
      affine-scalrep: a vector access counts as one element, so a store that is
      only partly overwritten is erased.
    versions: ["22"]
    steps: [affine-scalrep]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: affine.vector_load|affine.vector_store
    cure: remove-op
    reproducer: reproducers/scalrep-vector-store.mlir

  - id: super-vectorize-stride
    reason: >
      affine-super-vectorize: an access that is not consecutive is vectorized as
      if it were.
    versions: ["22"]
    steps: [affine-super-vectorize]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: irregular
    cure: remove-op
    reproducer: reproducers/super-vectorize-stride.mlir

  - id: affine-unroll-empty-crash
    reason: >
      affine-loop-unroll: with unroll-up-to-factor, a crash on a loop of no
      trips.
    versions: ["22"]
    verdicts: [compiler-crash]
    symptoms: ["mlir::affine::loopUnrollByFactor"]
    reproducer: reproducers/affine-unroll-empty-crash.mlir

  - id: permute-triangular-nest
    reason: >
      test-loop-permutation: a loop moves out of the one that its bound depends
      on: invalid IR.
    versions: ["22"]
    steps: [test-loop-permutation]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/permute-triangular-nest.mlir

  - id: emulate-floats-excess-precision
    reason: >
      arith-emulate-unsupported-floats: its conversions may be contracted, so
      the rounding between two ops is folded away.
    versions: ["22"]
    fold: arith.extf
    trigger: f16|bf16 has-results !arith.constant
    cure: remove-op
    reproducer: reproducers/emulate-floats-excess-precision.mlir

  - id: negative-power-division
    reason: >
      test-math-algebraic-simplification: a negative power of an integer divides
      by a product that may wrap to zero.
    versions: ["22"]
    patterns: ["PowIStrengthReduction<mlir::math::IPowIOp"]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: math.ipowi
    cure: plain-arithmetic
    reproducer: reproducers/negative-power-division.mlir

  - id: while-if-dominance
    reason: >
      scf.while canonicalization: a value of an scf.if is used in the region
      that it was not moved to: invalid IR.
    versions: ["22"]
    patterns: [WhileMoveIfDown]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/while-if-dominance.mlir

  - id: pipelining-damage-crash
    reason: >
      test-scf-pipelining: the pipelining of a loop with results damages memory.
    versions: ["22"]
    steps: [test-scf-pipelining]
    verdicts: [compiler-crash, invalid-ir]
    trigger: scf.for has-results
    cure: remove-op
    reproducer: reproducers/pipelining-damage-crash.mlir
    erratic: true

  - id: scalrep-else-branch
    reason: >
      affine-scalrep: a load in an else branch is taken to be under the
      condition, so a store that it needs is lost.
    versions: ["22"]
    steps: [affine-scalrep]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: affine.load|affine.store|affine.vector_load|affine.vector_store in-if
    cure: remove-op
    reproducer: reproducers/scalrep-else-branch.mlir

  - id: narrow-shift
    reason: >
      arith-int-range-narrowing: a shift is narrowed to a type in which it means
      something else.
    versions: ["22"]
    patterns: [NarrowElementwise]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: arith.shrsi|arith.shrui|arith.shli
    cure: remove-op
    reproducer: reproducers/narrow-shift.mlir

  - id: fold-atan2-zeros
    reason: >
      math.atan2 folder: two zeros give a NaN.
    versions: ["22"]
    fold: math.atan2
    trigger: math.atan2
    cure: plain-arithmetic
    reproducer: reproducers/fold-atan2-zeros.mlir

  - id: elide-masked-single-lane
    reason: >
      vector.reduction canonicalization: a masked reduction of one lane without
      an accumulator loses its mask.
    versions: ["22"]
    patterns: [ElideSingleElementReduction]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.reduction masked
    cure: drop-mask
    reproducer: reproducers/elide-masked-single-lane.mlir

  - id: step-compare-scalable
    reason: >
      arith.cmpi canonicalization: a scalable vector.step is compared as if it
      had its least length.
    versions: ["22"]
    patterns: [StepCompareFolder]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.step scalable
    cure: remove-op
    reproducer: reproducers/step-compare-scalable.mlir

  - id: fold-dim-of-subview
    reason: >
      memref.dim folder: the size of a rank-reducing subview is that of the
      wrong dimension.
    versions: ["22"]
    fold: memref.dim
    trigger: memref.dim of-view
    cure: hide-operands
    reproducer: reproducers/fold-dim-of-subview.mlir

  - id: libm-scalable
    reason: >
      convert-math-to-libm: a function of a scalable vector is computed only for
      its least length.
    versions: ["22"]
    steps: [convert-vector-to-llvm, convert-math-to-llvm, convert-math-to-libm]
    verdicts: [mismatch]
    trigger: math.acosh|math.asinh|math.atanh|math.cbrt|math.erf|math.erfc scalable
    cure: plain-arithmetic
    reproducer: reproducers/libm-scalable.mlir

  - id: unit-dims-dynamic-one
    reason: >
      linalg-fold-unit-extent-dims: a dynamic size that other operands show to
      be 1 is dropped, and comes back as 0.
    versions: ["22"]
    steps: [linalg-fold-unit-extent-dims, transform.apply_patterns]
    options: [unit-extent-dims, unit_extent_dims]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: mixed-shapes
    cure: static-shapes
    reproducer: reproducers/unit-dims-dynamic-one.mlir

  - id: bubble-up-slice-index
    reason: >
      test-linalg-transform-patterns: a slice moves above its producer, whose
      linalg.index is not shifted.
    versions: ["22"]
    patterns: [BubbleUpExtractSliceOpPattern]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: uses-index
    cure: zero-index
    reproducer: reproducers/bubble-up-slice-index.mlir

  - id: materialize-permuted-mask
    reason: >
      apply_patterns.vector.materialize_masks: the mask of a permuted transfer
      is made for the last dimension.
    versions: ["22"]
    patterns: [MaterializeTransferMask]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer permuted
    cure: identity-map
    reproducer: reproducers/materialize-permuted-mask.mlir

  - id: multi-reduction-least-length
    reason: >
      apply_patterns.vector.lower_multi_reduction: a scalable dimension is
      reduced only over its least length.
    versions: ["22"]
    patterns: [TwoDimMultiReductionTo]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.multi_reduction scalable
    cure: remove-op
    reproducer: reproducers/multi-reduction-least-length.mlir

  - id: unroll-unsigned-loop
    reason: >
      loop.unroll: the bounds of an unsigned loop are taken as signed.
    versions: ["22"]
    steps: [unrolling]
    verdicts: [mismatch, memory-error, runtime-crash, timeout]
    trigger: scf.for unsignedCmp=unit
    cure: remove-op
    reproducer: reproducers/unroll-unsigned-loop.mlir

  - id: forward-store-into-mask
    reason: >
      memref.erase_dead_alloc_and_stores: a store is forwarded to a read inside
      vector.mask, which loses its padding.
    versions: ["22"]
    steps:
      - transform.memref.erase_dead_alloc_and_stores
      - test-vector-transferop-opt
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer in-mask
    cure: mask-operand
    reproducer: reproducers/forward-store-into-mask.mlir

  - id: hoist-pad-of-init
    reason: >
      structured.hoist_pad: the padded init of a reduction is hoisted, and its
      result is not put back.
    versions: ["22"]
    steps: [transform.structured.hoist_pad]
    verdicts: [mismatch, memory-error]
    trigger: tensor.pad target
    cure: remove-op
    reproducer: reproducers/hoist-pad-of-init.mlir

  - id: data-copy-twice
    reason: >
      affine-data-copy-generate: a second run copies a buffer before its
      allocation: invalid IR.
    versions: ["22"]
    steps: [affine-data-copy-generate]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/data-copy-twice.mlir

  - id: dealloc-simplification-crash
    reason: >
      buffer-deallocation-simplification: a crash on a retained view of a cast.
    versions: ["22"]
    verdicts: [compiler-crash]
    symptoms: ["mlir::BufferOriginAnalysis::isSameAllocation"]
    reproducer: reproducers/dealloc-simplification-crash.mlir

  - id: bufferize-index-cast
    reason: >
      one-shot-bufferize: arith.index_cast of a tensor becomes one of a buffer,
      which nothing lowers: invalid IR.
    versions: ["22"]
    steps: [convert-to-llvm, convert-arith-to-llvm]
    verdicts: [invalid-ir]
    symptoms: ["'llvm.sext' op operand", "'llvm.trunc' op operand"]
    trigger: arith.index_cast on-buffers
    cure: remove-op
    reproducer: reproducers/bufferize-index-cast.mlir

  - id: bitcast-one-bf16-crash
    reason: >
      AArch64 backend: a bitcast of two bytes to a vector of one bf16 cannot be
      selected.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["Cannot select any_extend"]
    reproducer: reproducers/bitcast-one-bf16-crash.mlir

  - id: bubble-up-pack-diagonal
    reason: >
      test-linalg-data-layout-propagation: a pack moves above an op that reads a
      diagonal: invalid IR.
    versions: ["22"]
    patterns: [BubbleUpPackOpThroughGenericOpPattern]
    verdicts: [invalid-ir]
    symptoms: ["inferred input/output operand"]
    reproducer: reproducers/bubble-up-pack-diagonal.mlir

  - id: decompose-pack-permuted
    reason: >
      test-linalg-transform-patterns: a pack with permuted outer dimensions is
      inserted with the wrong sizes: invalid IR.
    versions: ["22"]
    patterns: [DecomposeOuterUnitDimsPackOpPattern]
    verdicts: [invalid-ir]
    symptoms: ["or a rank-reduced version"]
    reproducer: reproducers/decompose-pack-permuted.mlir

  - id: chained-reduction-shapes
    reason: >
      test-vector-chained-reduction-folding-patterns: vectors of different
      lengths are added: invalid IR.
    versions: ["22"]
    patterns: [ChainedReduction]
    verdicts: [invalid-ir]
    symptoms: ["requires the same type"]
    reproducer: reproducers/chained-reduction-shapes.mlir

  - id: coalesce-mixed-counters
    reason: >
      loop.coalesce: loops that count in different types are joined: invalid IR.
    versions: ["22"]
    steps: [transform.loop.coalesce]
    verdicts: [invalid-ir]
    symptoms: ["requires the same type"]
    reproducer: reproducers/coalesce-mixed-counters.mlir

  - id: fuse-second-result
    reason: >
      structured.fuse_into_containing_op: a loop that starts from a producer's
      second result gets the init of its first: invalid IR.
    versions: ["22"]
    steps: [transform.structured.fuse_into_containing_op]
    verdicts: [invalid-ir]
    symptoms: ["type mismatch between"]
    reproducer: reproducers/fuse-second-result.mlir

  - id: lower-unpack-unit-dims
    reason: >
      structured.lower_unpack: an unpack with unit outer dimensions is taken for
      a slice, though it transposes: invalid IR.
    versions: ["22"]
    steps: [transform.structured.lower_unpack]
    verdicts: [invalid-ir]
    symptoms: ["runs out-of-bounds"]
    reproducer: reproducers/lower-unpack-unit-dims.mlir

  - id: pad-constant-operand
    reason: >
      structured.pad: a constant operand is padded along other dimensions than
      the rest: invalid IR.
    versions: ["22"]
    steps: [transform.structured.pad]
    verdicts: [invalid-ir]
    symptoms:
      - "inferred input/output operand"
      - "'linalg.transpose' op dim"
      - "'linalg.broadcast' op input dim"
      - "unexpected result less than"
    reproducer: reproducers/pad-constant-operand.mlir

  - id: vectorize-extract-unit-index
    reason: >
      structured.vectorize: the index of a tensor.extract in a column is cast to
      a vector of one lane: invalid IR.
    versions: ["22"]
    steps: [vectorization]
    verdicts: [invalid-ir]
    symptoms: ["'vector.shape_cast' op has different number of elements"]
    trigger: uses-index
    cure: zero-index
    reproducer: reproducers/vectorize-extract-unit-index.mlir

  - id: drop-unit-dims-in-mask
    reason: >
      apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops: a cast is
      put inside vector.mask: invalid IR.
    versions: ["22"]
    patterns: [DropInnerMostUnitDims]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects"]
    reproducer: reproducers/drop-unit-dims-in-mask.mlir

  - id: materialize-mask-in-mask
    reason: >
      apply_patterns.vector.materialize_masks: a mask is computed inside
      vector.mask: invalid IR.
    versions: ["22"]
    patterns: [MaterializeTransferMask]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects"]
    reproducer: reproducers/materialize-mask-in-mask.mlir

  - id: narrow-signed-minimum
    reason: >
      arith-int-range-narrowing: a signed minimum, division or comparison is
      narrowed to a type that holds its operands only as unsigned numbers.
    versions: ["22"]
    patterns: [NarrowElementwise, NarrowCmpI]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: arith.minsi|arith.maxsi|arith.divsi|arith.remsi|arith.floordivsi|arith.ceildivsi|arith.cmpi
    cure: remove-op
    reproducer: reproducers/narrow-signed-minimum.mlir

  - id: extended-product-scalable
    reason: >
      convert-arith-to-llvm: an extended product of scalable vectors gets a
      fixed type: invalid IR.
    versions: ["22"]
    steps: [convert-to-llvm, convert-arith-to-llvm]
    verdicts: [invalid-ir]
    symptoms: ["input and output vectors are of incompatible shape"]
    reproducer: reproducers/extended-product-scalable.mlir

  - id: slice-of-collapse-as-init
    reason: >
      test-tensor-transform-patterns: the loop for a slice of a collapse is put
      before its offsets: invalid IR.
    versions: ["22"]
    patterns: [RewriteExtractSliceFromCollapseShape]
    verdicts: [invalid-ir]
    symptoms: ["does not dominate this use"]
    reproducer: reproducers/slice-of-collapse-as-init.mlir

  - id: slice-of-collapse-unit-dims
    reason: >
      test-tensor-transform-patterns: a slice of a collapse of unit dimensions
      gets too many offsets: invalid IR.
    versions: ["22"]
    patterns: [RewriteExtractSliceFromCollapseShape]
    verdicts: [invalid-ir]
    symptoms: ["offset values, got"]
    reproducer: reproducers/slice-of-collapse-unit-dims.mlir

  - id: forall-promote-order
    reason: >
      scf.forall canonicalization: a loop of one trip gives its results in the
      order of its insertions, and not of its outputs.
    versions: ["22"]
    patterns: [ForallOpSingleOrZeroIterationDimsFolder]
    verdicts: [mismatch, memory-error, runtime-crash, invalid-ir]
    trigger: scf.forall has-results
    cure: remove-op
    reproducer: reproducers/forall-promote-order.mlir

  - id: range-of-ceildiv-minimum
    reason: >
      int-range-optimizations: the range of a signed ceiling division of the
      lowest integer has the wrong sign.
    versions: ["22"]
    steps: [int-range-optimizations]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: arith.ceildivsi
    cure: plain-arithmetic
    reproducer: reproducers/range-of-ceildiv-minimum.mlir

  - id: subset-hoisting-padding
    reason: >
      loop-invariant-subset-hoisting: lanes out of bounds carry values from trip
      to trip, in place of the padding.
    versions: ["22"]
    steps: [subset-hoisting]
    verdicts: [mismatch]
    trigger: vector.transfer_read in-loop out-of-bounds
    cure: select-padding
    reproducer: reproducers/subset-hoisting-padding.mlir

  - id: fold-extension-drops-kind
    reason: >
      apply_patterns.vector.fold_arith_extension: a contraction of another kind
      becomes a sum.
    versions: ["22"]
    patterns: [FoldArithExtIntoContractionOp]
    verdicts: [mismatch]
    trigger: vector.contract !kind=add
    cure: remove-op
    reproducer: reproducers/fold-extension-drops-kind.mlir

  - id: power-to-root
    reason: >
      test-math-algebraic-simplification: a power of one half becomes a root,
      which differs for -inf and -0.
    versions: ["22"]
    patterns: [PowFStrengthReduction]
    verdicts: [mismatch]
    trigger: math.powf
    cure: drop-signs
    reproducer: reproducers/power-to-root.mlir

  - id: fold-metadata-crash
    reason: >
      memref.extract_strided_metadata folder: a crash on a rank-reducing subview
      that has just been folded.
    versions: ["22"]
    verdicts: [compiler-crash]
    symptoms: ["mlir::memref::ExtractStridedMetadataOp::fold"]
    reproducer: reproducers/fold-metadata-crash.mlir

  - id: duplane-when-streaming-crash
    reason: >
      AArch64 backend: a broadcast of one lane of i64 cannot be selected in
      streaming mode.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["Cannot select AArch64ISD::DUPLANE"]
    reproducer: reproducers/duplane-when-streaming-crash.mlir

  - id: hoist-pad-bound-crash
    reason: >
      structured.hoist_pad: a crash on a loop whose bound it cannot make
      independent.
    versions: ["22"]
    steps: [transform.structured.hoist_pad]
    verdicts: [compiler-crash]
    symptoms: ["mlir::getValueOrCreateConstantIndexOp"]
    reproducer: reproducers/hoist-pad-bound-crash.mlir
    erratic: true

  - id: zero-argument-when-streaming
    reason: >
      AArch64 backend: a caller that enters streaming mode for a call sets an
      argument of 0.0 afterwards, with the Advanced SIMD MOVI.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [runtime-crash]
    symptoms: ["illegal-when-streaming movi"]
    reproducer: reproducers/zero-argument-when-streaming.mlir

  - id: expand-load-when-streaming
    reason: >
      AArch64 backend: an expanding load of 16 lanes leaves its second half
      unloaded in streaming mode.
    versions: ["22"]
    steps: [convert-vector-to-llvm, convert-to-llvm, llvm-backend]
    verdicts: [mismatch]
    trigger: vector.expandload
    cure: remove-op
    also:
      - steps: [convert-vector-to-llvm, convert-to-llvm, llvm-backend]
        verdicts: [mismatch]
        trigger: vector.scatter|vector.gather|vector.compressstore !scalable
        cure: remove-op
    reproducer: reproducers/expand-load-when-streaming.mlir

  - id: split-transfer-odd-rows
    reason: >
      apply_patterns.vector.split_transfer_full_partial: its temporary is cast
      to a vector whose rows are further apart.
    versions: ["22"]
    steps: [convert-vector-to-llvm, convert-to-llvm]
    verdicts: [mismatch, memory-error]
    trigger: vector.type_cast
    cure: remove-op
    reproducer: reproducers/split-transfer-odd-rows.mlir

  - id: subview-metadata-strides
    reason: >
      expand-strided-metadata: a rank-reducing subview with dynamic sizes gets
      the strides of the wrong dimensions.
    versions: ["22"]
    patterns: [ExtractStridedMetadataOpSubviewFolder]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: memref.load|memref.store|memref.copy of-view has-layout
    cure: remove-op
    reproducer: reproducers/subview-metadata-strides.mlir

  - id: calls-vl-above-svl
    reason: >
      AArch64 backend: a locally streaming function that calls the math library
      for each lane gives wrong values when VL differs from SVL.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [mismatch]
    trigger: math.acosh|math.asinh|math.atanh|math.cbrt|math.erf|math.erfc
    cure: plain-arithmetic
    reproducer: reproducers/calls-vl-above-svl.mlir

  - id: unpack-to-collapse-dynamic
    reason: >
      test-linalg-transform-patterns: an unpack of dynamic size becomes a
      collapse, though it drops padding.
    versions: ["22"]
    patterns: [SimplifyUnPackToCollapseShape]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: linalg.unpack dynamic-shape
    cure: remove-op
    reproducer: reproducers/unpack-to-collapse-dynamic.mlir

  - id: range-of-zero-divisor-crash
    reason: >
      arith-unsigned-when-equivalent: the range analysis crashes on a division
      by zero in a loop of no trips.
    versions: ["22"]
    steps:
      - arith-unsigned-when-equivalent
      - int-range-optimizations
      - arith-int-range-narrowing
    verdicts: [compiler-crash]
    symptoms: ["llvm::APInt::sdiv_ov"]
    reproducer: reproducers/range-of-zero-divisor-crash.mlir

  - id: decompose-pooling-crash
    reason: >
      structured.convert_to_loops: a crash on a pooling op that
      structured.decompose has left with the wrong strides.
    versions: ["22"]
    steps: [linalg-to-loops]
    verdicts: [compiler-crash]
    symptoms: ["mlir::affine::makeComposedAffineApply"]
    reproducer: reproducers/decompose-pooling-crash.mlir

  - id: wide-int-to-float
    reason: >
      test-arith-emulate-wide-int: the halves of an integer are converted to a
      float one by one, so it is rounded twice.
    versions: ["22"]
    steps: [test-arith-emulate-wide-int]
    verdicts: [mismatch]
    trigger: arith.uitofp|arith.sitofp
    cure: remove-op
    reproducer: reproducers/wide-int-to-float.mlir

  - id: fold-collapse-into-vector-access
    reason: >
      fold-memref-alias-ops: a collapse_shape or a subview is folded into a vector access,
      which then runs past the end of a row.
    versions: ["22"]
    patterns: ["OfCollapseShapeOpFolder<mlir::vector::"]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: on-vectors on-buffers of-view
    cure: remove-op
    also:
      - patterns: ["OpOfSubViewOpFolder<mlir::vector::StoreOp>", "OpOfSubViewOpFolder<mlir::vector::LoadOp>"]
        verdicts: [mismatch, memory-error, runtime-crash]
        trigger: vector.load|vector.store of-view
        cure: scalarize
    reproducer: reproducers/fold-collapse-into-vector-access.mlir

  - id: bufferize-into-constant
    reason: >
      one-shot-bufferize: a loop or a switch yields the buffer of a constant,
      which a later op then overwrites.
    versions: ["22"]
    steps: [bufferization]
    symptoms: [write-to-constant]
    trigger: loop on-tensors
    cure: remove-op
    also:
      - steps: [bufferization]
        symptoms: [write-to-constant]
        trigger: scf.index_switch on-tensors
        cure: remove-op
    reproducer: reproducers/bufferize-into-constant.mlir

  - id: expand-roundeven-below-half
    reason: >
      math-expand-ops: math.roundeven takes the float just below one half to 1.
    versions: ["22"]
    steps: [math-expand-ops]
    verdicts: [mismatch]
    trigger: math.roundeven
    cure: plain-arithmetic
    reproducer: reproducers/expand-roundeven-below-half.mlir

  - id: pack-transpose-square
    reason: >
      structured.pack_transpose: the pack of an init is transposed and its
      unpack is not, which square tiles hide from the verifier.
    versions: ["22"]
    steps: [transform.structured.pack_transpose]
    verdicts: [mismatch]
    trigger: linalg.unpack
    cure: remove-op
    reproducer: reproducers/pack-transpose-square.mlir

  - id: split-reduction-scaling-init
    reason: >
      structured.split_reduction: with use_scaling_algorithm, the partial result
      gets its new dimension in the wrong place: invalid IR.
    versions: ["22"]
    steps: [transform.structured.split_reduction]
    options: [use_scaling_algorithm]
    verdicts: [invalid-ir]
    symptoms: ["inferred input/output operand"]
    reproducer: reproducers/split-reduction-scaling-init.mlir

  - id: fused-products-unlike-masks
    reason: >
      arm-sme-outer-product-fusion: two products with different masks are fused,
      so a lane that is off is multiplied by zero, and an infinity gives a NaN.
    versions: ["22"]
    patterns: [OuterProductFusion2Way]
    verdicts: [mismatch]
    trigger: arm_sme.outerproduct masked
    cure: drop-mask
    reproducer: reproducers/fused-products-unlike-masks.mlir

  - id: transpose-of-permuted-read
    reason: >
      convert-vector-to-arm-sme: a transpose is folded into a read that already
      transposes, and replaces its map.
    versions: ["22"]
    patterns: [TransposeOpToArmSMELowering]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.transfer_read permuted
    cure: identity-map
    reproducer: reproducers/transpose-of-permuted-read.mlir

  - id: transposed-write-overfull-mask
    reason: >
      convert-vector-to-scf: with lower-scalable, a transposed write runs to the
      bound of its mask, even past the end of the vector.
    versions: ["22"]
    patterns: [ScalableTransposeTransferWriteConversion]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.transfer_write masked
    cure: drop-mask
    reproducer: reproducers/transposed-write-overfull-mask.mlir

  - id: inline-across-modes
    reason: >
      LLVM's inliner: scalable vectors move from a streaming function into a
      compatible one, where they get another length if VL is not SVL.
    versions: ["22"]
    steps: [inline]
    options: ["-mtriple=aarch64"]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: scalable
    cure: remove-op
    also:
      - steps: [llvm-backend]
        options: ["-passes=default"]
        verdicts: [compiler-crash]
        symptoms: ["Scalarization of scalable vectors is not supported"]
        trigger: func.call
        cure: remove-op
      - steps: [llvm-backend]
        options: ["-passes=default"]
        verdicts: [mismatch, memory-error, runtime-crash]
        trigger: func.func arm_streaming=unit|arm_locally_streaming=unit sym_visibility=private
        cure: no-inline
    reproducer: reproducers/inline-across-modes.mlir

  - id: power-function-scalable
    reason: >
      convert-math-to-funcs: a power, or a count of leading zeros, of a scalable vector is computed
      only for its least length.
    versions: ["22"]
    steps: [convert-math-to-funcs]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: math.ipowi|math.fpowi|math.ctlz scalable
    cure: plain-arithmetic
    reproducer: reproducers/power-function-scalable.mlir

  - id: fuse-and-yield-unpack
    reason: >
      test.fuse_and_yield: the tile of a fused linalg.unpack is yielded at the
      offset that it has in the whole.
    versions: ["22"]
    steps: [transform.test.fuse_and_yield]
    verdicts: [mismatch, memory-error, runtime-crash, invalid-ir]
    trigger: linalg.unpack
    cure: remove-op
    reproducer: reproducers/fuse-and-yield-unpack.mlir

  - id: broadcast-scalable-rows
    reason: >
      apply_patterns.vector.lower_broadcast: a broadcast to scalable rows fills
      only their least number.
    versions: ["22"]
    patterns: [BroadcastOpLowering]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.broadcast scalable
    cure: remove-op
    reproducer: reproducers/broadcast-scalable-rows.mlir

  - id: out-params-lose-alias
    reason: >
      buffer-results-to-out-params: a function that returns its own argument
      returns a copy of it.
    versions: ["22"]
    steps: [buffer-results-to-out-params]
    verdicts: [mismatch]
    trigger: func.call has-results on-buffers
    cure: remove-op
    reproducer: reproducers/out-params-lose-alias.mlir

  - id: data-copy-at-call
    reason: >
      affine-data-copy-generate: a store before a call keeps to the buffer, and
      a copy that was never filled then overwrites it.
    versions: ["22"]
    steps: [affine-data-copy-generate]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: func.call on-buffers
    cure: remove-op
    also:
      - steps: [affine-data-copy-generate]
        verdicts: [mismatch, memory-error, runtime-crash]
        trigger: func.call|memref.cast on-buffers
        cure: remove-op
    reproducer: reproducers/data-copy-at-call.mlir

  - id: unroll-gather-rank
    reason: >
      vector unrolling: a gather of higher rank than the target shape gets too
      few strides: invalid IR.
    versions: ["22"]
    patterns: [UnrollGatherPattern]
    verdicts: [invalid-ir]
    symptoms: ["expected offsets, sizes and strides attributes of same size"]
    also:
      - patterns: [UnrollGatherPattern]
        verdicts: [compiler-crash]
        symptoms: ["mlir::vector::ExtractStridedSliceOp::build"]
    reproducer: reproducers/unroll-gather-rank.mlir
    erratic: true

  - id: rounded-truncation-crash
    reason: >
      AArch64 backend: a truncation of a scalable vector with a rounding mode
      cannot be legalized.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["EVT::getVectorNumElements"]
    trigger: arith.truncf scalable
    cure: remove-op
    reproducer: reproducers/rounded-truncation-crash.mlir

  - id: masked-load-strided
    reason: >
      convert-vector-to-llvm: a masked load or store ignores an innermost stride
      other than 1, which its verifier accepts.
    versions: ["22"]
    steps: [convert-vector-to-llvm]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.maskedload|vector.maskedstore strided-buffer
    cure: remove-op
    reproducer: reproducers/masked-load-strided.mlir

  - id: fold-pack-unknown-padding
    reason: >
      linalg.pack folder: a pack of a splat becomes a splat, though its padding
      is not a constant.
    versions: ["22"]
    fold: linalg.pack
    verdicts: [mismatch]
    trigger: linalg.pack
    cure: remove-op
    reproducer: reproducers/fold-pack-unknown-padding.mlir

  - id: multi-reduction-mask-not-scalable
    reason: >
      lower-vector-multi-reduction: a scalable mask is flattened into a fixed
      one.
    versions: ["22"]
    patterns: [ReduceMultiDimReductionRank]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.multi_reduction scalable masked
    cure: drop-mask
    reproducer: reproducers/multi-reduction-mask-not-scalable.mlir

  - id: split-reduction-scaling-integers
    reason: >
      structured.split_reduction: with use_scaling_algorithm, a body of integers
      gets an argument of i1: invalid IR.
    versions: ["22"]
    steps: [transform.structured.split_reduction]
    verdicts: [invalid-ir]
    symptoms: ["expected type of bb argument"]
    reproducer: reproducers/split-reduction-scaling-integers.mlir

  - id: pack-dynamic-buffer
    reason: >
      structured.pack: an op on buffers of dynamic size is not refused, and gets
      a tensor.dim: invalid IR.
    versions: ["22"]
    steps: [transform.structured.pack]
    verdicts: [invalid-ir]
    symptoms: ["'tensor.dim' op operand #_ must be non"]
    reproducer: reproducers/pack-dynamic-buffer.mlir

  - id: decompose-softmax-buffer
    reason: >
      structured.decompose_interface: a softmax on buffers is not refused:
      invalid IR.
    versions: ["22"]
    steps: [transform.structured.decompose_interface]
    verdicts: [invalid-ir]
    symptoms: ["'tensor.dim' op operand #_ must be non"]
    reproducer: reproducers/decompose-softmax-buffer.mlir

  - id: coalesce-integer-counter
    reason: >
      loop.coalesce: a counter that is no index goes into an affine.apply:
      invalid IR.
    versions: ["22"]
    steps: [transform.loop.coalesce]
    verdicts: [invalid-ir]
    symptoms: ["'affine.apply' op operand #_ must be variadic of index"]
    reproducer: reproducers/coalesce-integer-counter.mlir

  - id: break-down-odd-bitcast
    reason: >
      test-vector-break-down-bitcast: a bitcast to an odd number of lanes is cut
      between two of them: invalid IR.
    versions: ["22"]
    patterns: [BreakDownVectorBitCast]
    verdicts: [invalid-ir]
    symptoms: ["source/result bitwidth of the minor"]
    reproducer: reproducers/break-down-odd-bitcast.mlir

  - id: fuse-and-yield-pad-type
    reason: >
      test.fuse_and_yield: the tile of a fused tensor.pad is inserted with other
      sizes than it has: invalid IR.
    versions: ["22"]
    steps: [transform.test.fuse_and_yield]
    verdicts: [invalid-ir]
    symptoms: ["or a rank-reduced version"]
    reproducer: reproducers/fuse-and-yield-pad-type.mlir

  - id: contract-mask-shape
    reason: >
      apply_patterns.vector.lower_contraction: the outer products of a
      transposed result get masks that are not transposed: invalid IR.
    versions: ["22"]
    patterns: [ContractionOpLowering, ContractionOpTo]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects a 'vector' mask"]
    also:
      - patterns: [ContractionOpLowering, ContractionOpTo]
        verdicts: [invalid-ir]
        symptoms: ["'arith.select' op failed to verify"]
        trigger: vector.contract masked
        cure: drop-mask
    reproducer: reproducers/contract-mask-shape.mlir

  - id: contract-elementwise-scalable
    reason: >
      apply_patterns.vector.lower_contraction: with parallelarith, a scalable
      factor is broadcast to a fixed vector: invalid IR.
    versions: ["22"]
    patterns: [ContractionOpLowering]
    verdicts: [invalid-ir]
    symptoms: ["'vector.broadcast' op dimension mismatch"]
    also:
      - patterns: [ContractionOpLowering]
        options: [parallelarith]
        verdicts: [invalid-ir]
        trigger: vector.contract scalable
        cure: remove-op
    reproducer: reproducers/contract-elementwise-scalable.mlir

  - id: unroll-mask-rank
    reason: >
      vector unrolling: a mask of higher rank than the target shape gets too few
      operands: invalid IR.
    versions: ["22"]
    patterns: [UnrollCreateMaskPattern]
    verdicts: [invalid-ir]
    symptoms: ["must specify an operand for each result vector dimension"]
    also:
      - steps: [test-vector-unrolling-patterns]
        verdicts: [invalid-ir]
        symptoms: ["'vector.create_mask' op must specify an operand"]
    reproducer: reproducers/unroll-mask-rank.mlir
    erratic: true

  - id: drop-unit-dims-mask-rank-zero
    reason: >
      apply_patterns.vector.rank_reducing_subview_patterns: the mask of a write
      of one lane gets no operand: invalid IR.
    versions: ["22"]
    patterns: [TransferWriteDropUnitDimsPattern]
    verdicts: [invalid-ir]
    symptoms: ["must specify exactly one operand"]
    reproducer: reproducers/drop-unit-dims-mask-rank-zero.mlir

  - id: affine-fusion-repeats-update
    reason: >
      affine-loop-fusion: a producer that updates its own input is kept, and is
      run once more inside its consumer.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [mismatch]
    trigger: affine.store dependent !overwrites-input !overwrites-output
    cure: remove-op
    reproducer: reproducers/affine-fusion-repeats-update.mlir

  - id: copy-before-write-in-forall
    reason: >
      one-shot-bufferize: with copy-before-write, each iteration of an
      scf.forall copies a whole shared output while the others write it.
    versions: ["22"]
    steps: [bufferization]
    options: [copy-before-write]
    verdicts: [race]
    trigger: scf.forall has-results
    cure: remove-op
    reproducer: reproducers/copy-before-write-in-forall.mlir

  - id: static-expand-shape-crash
    reason: >
      tensor.expand_shape canonicalization: a crash on an op whose type is
      dynamic where its output shape is static.
    versions: ["22"]
    patterns: [ConvertToStaticExpandShape]
    verdicts: [compiler-crash]
    trigger: tensor.expand_shape dynamic-shape
    cure: remove-op
    reproducer: reproducers/static-expand-shape-crash.mlir

  - id: super-vectorize-nested-crash
    reason: >
      affine-super-vectorize: a crash on a reduction loop inside another loop.
    versions: ["22"]
    steps: [affine-super-vectorize]
    verdicts: [compiler-crash]
    symptoms:
      - "mlir::affine::NestedPattern::matchOne"
      - "mlir::vector::ReductionOp::verifyInvariantsImpl"
    reproducer: reproducers/super-vectorize-nested-crash.mlir

  - id: greedy-fusion-rank-crash
    reason: >
      test-linalg-greedy-fusion: a crash on fusing through a rank-reducing
      slice.
    versions: ["22"]
    steps: [test-linalg-greedy-fusion]
    verdicts: [compiler-crash]
    trigger: tensor.extract_slice rank-reducing
    cure: keep-rank
    reproducer: reproducers/greedy-fusion-rank-crash.mlir

  - id: bf16-library-call-crash
    reason: >
      AArch64 backend: a library function of a scalable vector of bf16 cannot be
      selected. The loop vectorizer makes such calls too.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["Cannot select f"]
    trigger: unary|math.powf|math.atan2|arith.remf bf16
    cure: plain-arithmetic
    reproducer: reproducers/bf16-library-call-crash.mlir

  - id: affine-fusion-in-parallel-crash
    reason: >
      affine-loop-fusion: a crash on loops inside an affine.parallel.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [compiler-crash]
    symptoms: ["FlatAffineValueConstraints::addAffineForOpDomain"]
    reproducer: reproducers/affine-fusion-in-parallel-crash.mlir

  - id: dealloc-branches-crash
    reason: >
      ownership-based-buffer-deallocation: a crash on branches inside an
      scf.execute_region.
    versions: ["22"]
    verdicts: [compiler-crash]
    symptoms: ["mlir::bufferization::DeallocationState::getMemrefsToRetain"]
    reproducer: reproducers/dealloc-branches-crash.mlir

  - id: extract-when-streaming-crash
    reason: >
      AArch64 backend: a lane of a vector of i64 that becomes a bf16 cannot be
      selected in streaming mode.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["Cannot select extract_vector_elt i32"]
    reproducer: reproducers/extract-when-streaming-crash.mlir

  - id: dead-alloc-erased-twice-crash
    reason: >
      memref.erase_dead_alloc_and_stores: an op that has a buffer as two
      operands is erased twice.
    versions: ["22"]
    steps: [transform.memref.erase_dead_alloc_and_stores]
    verdicts: [compiler-crash]
    symptoms: ["mlir::Operation::erase"]
    reproducer: reproducers/dead-alloc-erased-twice-crash.mlir

  - id: affine-fusion-vector-type
    reason: >
      affine-loop-fusion: a private buffer is made for a vector store, and
      scalar stores go to it: invalid IR.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [invalid-ir]
    symptoms: ["'affine.store' op value to store must have the same type"]
    reproducer: reproducers/affine-fusion-vector-type.mlir
    erratic: true

  - id: mmt-scalable-extension
    reason: >
      test-vector-contraction-prepare-for-mmt-lowering: an extension that moves
      past a transpose loses its scalable dimension: invalid IR.
    versions: ["22"]
    patterns: [CanonicalizeContractMatmulToMMT]
    verdicts: [invalid-ir]
    symptoms: ["requires the same shape for all operands and results"]
    reproducer: reproducers/mmt-scalable-extension.mlir

  - id: transpose-conv-dynamic
    reason: >
      structured.transpose_conv2d: the transposed filter lacks its dynamic
      sizes: invalid IR.
    versions: ["22"]
    steps: [transform.structured.transpose_conv2d]
    verdicts: [invalid-ir]
    symptoms: ["incorrect number of dynamic sizes"]
    reproducer: reproducers/transpose-conv-dynamic.mlir

  - id: slice-of-padding-offset
    reason: >
      test-linalg-transform-patterns: a slice that lies wholly in the padding
      becomes an empty one at the end of the source: invalid IR.
    versions: ["22"]
    patterns: [ExtractSliceOfPadTensorSwapPattern]
    verdicts: [invalid-ir]
    symptoms: ["offset _ is out-of-bounds"]
    reproducer: reproducers/slice-of-padding-offset.mlir

  - id: bubble-up-slice-type
    reason: >
      test-linalg-transform-patterns: a slice that moves above its producer gets
      static sizes, and its users keep the dynamic type: invalid IR.
    versions: ["22"]
    patterns: [BubbleUpExtractSliceOpPattern]
    verdicts: [invalid-ir]
    symptoms:
      - "or a rank-reduced version"
      - "doesn't match function result type"
    reproducer: reproducers/bubble-up-slice-type.mlir

  - id: empty-subview-at-end
    reason: >
      memref.subview canonicalization: an empty subview at the end of its source
      becomes static, which the verifier rejects.
    versions: ["22"]
    patterns: [SubViewOpMemRefCastFolder]
    verdicts: [invalid-ir]
    symptoms: ["offset _ is out-of-bounds"]
    reproducer: reproducers/empty-subview-at-end.mlir

  - id: vectorize-rank-zero-body
    reason: >
      structured.vectorize_children_and_apply_patterns: in an op without loops,
      a scalar from outside is not broadcast: invalid IR.
    versions: ["22"]
    steps: [vectorization]
    verdicts: [invalid-ir]
    symptoms: ["requires the same type for all operands"]
    trigger: structured rank-zero
    cure: remove-op
    reproducer: reproducers/vectorize-rank-zero-body.mlir

  - id: chained-reduction-in-mask
    reason: >
      test-vector-chained-reduction-folding-patterns: a sum is put inside
      vector.mask: invalid IR.
    versions: ["22"]
    patterns: [ChainedReduction]
    verdicts: [invalid-ir]
    symptoms: ["'vector.mask' op expects"]
    reproducer: reproducers/chained-reduction-in-mask.mlir

  - id: unmask-strided-access
    reason: >
      vector.maskedload canonicalization: with a mask that is all true, a
      strided buffer gets a vector.load: invalid IR.
    versions: ["22"]
    patterns: [MaskedLoadFolder, MaskedStoreFolder]
    verdicts: [invalid-ir]
    symptoms: ["most minor memref dim must have unit stride"]
    reproducer: reproducers/unmask-strided-access.mlir

  - id: unroll-scalable-transfer
    reason: >
      Vector unrolling: a scalable transfer is cut into fixed parts that cover
      only its least length.
    versions: ["22"]
    patterns: [UnrollTransferWritePattern, UnrollTransferReadPattern]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer scalable
    cure: remove-op
    reproducer: reproducers/unroll-scalable-transfer.mlir

  - id: for-cast-folder-size
    reason: >
      scf.for canonicalization: a carried tensor gets the static size of its
      initial value, though later trips have other sizes.
    versions: ["22"]
    patterns: [ForOpTensorCastFolder]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: scf.for on-tensors dynamic-shape
    cure: remove-op
    reproducer: reproducers/for-cast-folder-size.mlir

  - id: fold-truncation-flags
    reason: >
      arith.trunci folder: a truncation of a truncation keeps its overflow flag,
      so a defined value becomes poison.
    versions: ["22"]
    fold: arith.trunci
    trigger: arith.trunci overflowFlags=nsw|overflowFlags=nuw
    cure: remove-op
    reproducer: reproducers/fold-truncation-flags.mlir

  - id: cast-away-leading-bounds
    reason: >
      apply_patterns.vector.cast_away_vector_leading_one_dim: a leading unit
      dimension of a transfer is dropped with its bounds check.
    versions: ["22"]
    patterns: [CastAwayTransferWriteLeadingOneDim, CastAwayTransferReadLeadingOneDim]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer out-of-bounds
    cure: mask-bounds
    reproducer: reproducers/cast-away-leading-bounds.mlir

  - id: fuse-consumer-copies-shared
    reason: >
      one-shot-bufferize: an insertion into a shared output, which consumer
      fusion leaves behind, copies all of it while other iterations write it.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [race]
    trigger: tensor.insert_slice in-forall
    cure: remove-op
    reproducer: reproducers/fuse-consumer-copies-shared.mlir

  - id: flatten-strided-transfer
    reason: >
      flatten-memref: a transfer on a strided buffer reads or writes consecutive
      elements.
    versions: ["22"]
    patterns: ["MemRefRewritePattern<mlir::vector::Transfer"]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: transfer strided-buffer
    cure: copy-operands
    reproducer: reproducers/flatten-strided-transfer.mlir

  - id: narrow-unsigned-remainder
    reason: >
      arith-int-range-narrowing: an unsigned remainder or division is narrowed
      to a type that holds its operands only as signed numbers.
    versions: ["22"]
    patterns: [NarrowElementwise]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: arith.remui|arith.divui|arith.ceildivui
    cure: remove-op
    reproducer: reproducers/narrow-unsigned-remainder.mlir

  - id: bufferize-switch-alias
    reason: >
      one-shot-bufferize: the result of an scf.index_switch is overwritten in
      place, though the tensor that it yields is still used.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [mismatch]
    trigger: scf.index_switch on-tensors
    cure: remove-op
    reproducer: reproducers/bufferize-switch-alias.mlir

  - id: unroll-jam-dependence
    reason: >
      affine-loop-unroll-jam: iterations of the outer loop are interleaved
      across a dependence.
    versions: ["22"]
    steps: [affine-loop-unroll-jam]
    verdicts: [mismatch]
    trigger: dependent
    cure: remove-op
    reproducer: reproducers/unroll-jam-dependence.mlir

  - id: fold-extract-scalable-cast
    reason: >
      vector.extract folder: a position in a shape_cast of a scalable vector is
      mapped back as if it had its least length.
    versions: ["22"]
    fold: vector.extract
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.multi_reduction|vector.shape_cast scalable
    cure: remove-op
    reproducer: reproducers/fold-extract-scalable-cast.mlir

  - id: range-folding-wraps
    reason: >
      scf-for-loop-range-folding: a sum with the counter is folded into the
      loop's bounds, where it wraps.
    versions: ["22"]
    steps: [scf-for-loop-range-folding]
    trigger: arith.addi in-loop
    cure: hide-operands
    reproducer: reproducers/range-folding-wraps.mlir

  - id: dealloc-clones-returned-argument
    reason: >
      buffer-deallocation-pipeline: a function that returns its own argument
      returns a copy, so later writes miss the original.
    versions: ["22"]
    steps: [buffer-deallocation-pipeline, ownership-based-buffer-deallocation]
    verdicts: [mismatch]
    trigger: func.call has-results on-buffers
    cure: remove-op
    reproducer: reproducers/dealloc-clones-returned-argument.mlir

  - id: sccp-metadata-fold
    reason: >
      sccp: the folder of memref.extract_strided_metadata rewrites the IR during
      the analysis, so a value that a loop carries is taken for a constant.
    versions: ["22"]
    steps: [sccp]
    trigger: memref.extract_strided_metadata
    cure: static-metadata
    reproducer: reproducers/sccp-metadata-fold.mlir

  - id: sink-transpose-hang
    reason: >
      apply_patterns.vector.sink_ops: it never ends on a sum of a constant and a
      transposed constant.
    versions: ["22"]
    steps: [transform.apply_patterns]
    options: [vector.sink_ops]
    verdicts: [timeout]
    trigger: vector.transpose
    cure: remove-op
    reproducer: reproducers/sink-transpose-hang.mlir

  - id: break-down-bitcast-hang
    reason: >
      test-vector-break-down-bitcast: it never ends on a bitcast between
      elements of one width.
    versions: ["22"]
    steps: [test-vector-break-down-bitcast]
    verdicts: [timeout]
    trigger: vector.bitcast
    cure: remove-op
    reproducer: reproducers/break-down-bitcast-hang.mlir

  - id: affine-fusion-hang
    reason: >
      affine-loop-fusion: it takes very long on several sibling loops that hold
      conditions.
    versions: ["22"]
    steps: [affine-loop-fusion]
    verdicts: [timeout]
    symptoms: ["compilation"]
    trigger: affine.if
    cure: remove-op
    reproducer: reproducers/affine-fusion-hang.mlir

  - id: fuse-decomposed-hang
    reason: >
      test-linalg-elementwise-fusion-patterns: it takes very long on the chain of
      ops with many results that test-linalg-decompose-ops leaves.
    versions: ["22"]
    steps: [test-linalg-elementwise-fusion-patterns]
    options: [fuse-generic-ops]
    verdicts: [timeout]
    symptoms: ["compilation"]
    trigger: linalg.generic has-results
    cure: remove-op
    reproducer: reproducers/fuse-decomposed-hang.mlir

  - id: fold-partial-strided-slice
    reason: >
      vector.extract_strided_slice folder: a slice that names only leading
      dimensions is taken from one inserted part: invalid IR.
    versions: ["22"]
    fold: vector.extract_strided_slice
    verdicts: [invalid-ir]
    symptoms: ["'vector.extract_strided_slice' op expected result type"]
    reproducer: reproducers/fold-partial-strided-slice.mlir

  - id: fold-strided-slice-past-insert
    reason: >
      vector.extract_strided_slice folder: an insertion that overlaps only part
      of the slice is skipped.
    versions: ["22"]
    fold: vector.extract_strided_slice
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.insert_strided_slice
    cure: remove-op
    reproducer: reproducers/fold-strided-slice-past-insert.mlir

  - id: bufferize-returned-twice
    reason: >
      one-shot-bufferize: a function returns one tensor twice, and its caller
      overwrites one of the results in place.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [mismatch]
    trigger: func.call has-results on-tensors
    cure: remove-op
    reproducer: reproducers/bufferize-returned-twice.mlir

  - id: permute-past-memref-access
    reason: >
      test-loop-permutation: loops are swapped across a dependence through a
      memref.load or a memref.store.
    versions: ["22"]
    steps: [test-loop-permutation]
    verdicts: [mismatch]
    trigger: memref.load|memref.store in-affine-loop
    cure: remove-op
    reproducer: reproducers/permute-past-memref-access.mlir

  - id: split-reduction-scaling-values
    reason: >
      structured.split_reduction: with use_scaling_algorithm and a split
      dimension other than the first, the wrong elements are summed.
    versions: ["22"]
    steps: [transform.structured.split_reduction]
    options: [use_scaling_algorithm]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: reduction target
    cure: remove-op
    reproducer: reproducers/split-reduction-scaling-values.mlir

  - id: shape-cast-of-broadcast
    reason: >
      vector.shape_cast canonicalization: a cast that drops a trailing unit
      dimension of a broadcast becomes a broadcast along another dimension.
    versions: ["22"]
    patterns: [ShapeCastBroadcastFolder]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.shape_cast unit-dim
    cure: remove-op
    reproducer: reproducers/shape-cast-of-broadcast.mlir

  - id: fuse-unpack-unaligned
    reason: >
      structured.fuse: a linalg.unpack that is fused through a slice at any
      offset is taken to start at a whole tile.
    versions: ["22"]
    steps: [transform.structured.fuse]
    options: [apply_cleanup]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: linalg.unpack !target
    cure: remove-op
    reproducer: reproducers/fuse-unpack-unaligned.mlir

  - id: fold-read-in-mask
    reason: >
      vector.transfer_read folder: a read inside vector.mask becomes the vector
      that was written, and loses its padding.
    versions: ["22"]
    fold: vector.transfer_read
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: vector.transfer_read in-mask
    cure: mask-operand
    reproducer: reproducers/fold-read-in-mask.mlir

  - id: bfmla-swaps-operands
    reason: >
      AArch64 backend: with SVE's arithmetic on bf16, a multiply-add of
      half-filled vectors takes its addend for a factor.
    versions: ["22"]
    steps: [convert-to-llvm, llvm-backend]
    verdicts: [mismatch]
    trigger: vector.fma|vector.outerproduct|vector.contract bf16 scalable
    cure: remove-op
    reproducer: reproducers/bfmla-swaps-operands.mlir

  - id: fold-transpose-with-body
    reason: >
      apply_patterns.tensor.fold_into_pack_and_unpack: a permuted linalg.generic
      is folded into an unpack as a transposition, whatever its body computes.
    versions: ["22"]
    patterns: [WithConsumerLinalgTransposeOp, WithProducerLinalgTransposeOp]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: linalg.generic permuted-operand !reduction
    cure: remove-op
    reproducer: reproducers/fold-transpose-with-body.mlir

  - id: bytes-to-bf16-when-streaming
    reason: >
      AArch64 backend: a conversion of five bytes to bf16 gives zeros in
      streaming mode.
    versions: ["22"]
    steps: [convert-to-llvm, llvm-backend]
    verdicts: [mismatch]
    trigger: arith.uitofp|arith.sitofp bf16 on-vectors !scalable
    cure: remove-op
    reproducer: reproducers/bytes-to-bf16-when-streaming.mlir

  - id: chained-reduction-kind
    reason: >
      test-vector-chained-reduction-folding-patterns: a reduction of another
      kind is merged into the sum that follows it.
    versions: ["22"]
    patterns: [ChainedReduction]
    verdicts: [mismatch]
    trigger: vector.reduction !kind=add
    cure: remove-op
    reproducer: reproducers/chained-reduction-kind.mlir

  - id: fuse-softmax-race
    reason: >
      structured.fuse: each iteration of an scf.forall gets a whole
      linalg.softmax, and they all write one buffer.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [race]
    trigger: linalg.softmax in-forall
    cure: remove-op
    reproducer: reproducers/fuse-softmax-race.mlir

  - id: eliminate-empty-named-body
    reason: >
      structured.eliminate_empty_tensors: the body of a named op is made to read
      its init, which a later rewrite by the op's name loses.
    versions: ["22"]
    patterns: [NamedToElementwisePattern]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: tensor.empty
    cure: remove-op
    reproducer: reproducers/eliminate-empty-named-body.mlir

  - id: dead-store-before-call
    reason: >
      memref.erase_dead_alloc_and_stores: a call without results is taken not to
      read its buffers, and is erased.
    versions: ["22"]
    steps: [transform.memref.erase_dead_alloc_and_stores]
    defect: memref-erase_dead_alloc_and_stores-wrong-code
    traits: [func.call]
    reproducer: reproducers/dead-store-before-call.mlir

  - id: bubble-up-empty-slice
    reason: >
      apply_patterns.tensor.bubble_up_extract_slice: an empty slice at the end
      of its source gets a poison offset.
    versions: ["22"]
    patterns: [BubbleUpExtractSliceThroughExpandShape]
    symptoms: ["poison-observed"]
    trigger: tensor.expand_shape
    cure: remove-op
    reproducer: reproducers/bubble-up-empty-slice.mlir

  - id: fold-subviews-dropped-dims
    reason: >
      fold-memref-alias-ops: two subviews are folded with the wrong unit
      dimension taken as dropped.
    versions: ["22"]
    patterns: [SubViewOfSubViewFolder]
    defect: SubViewOfSubViewFolder-wrong-code
    traits: [returned-slice]
    reproducer: reproducers/fold-subviews-dropped-dims.mlir

  - id: parallel-unroll-empty
    reason: >
      test-parallel-loop-unrolling: a loop of no trips gets a step of 0: invalid
      IR.
    versions: ["22"]
    steps: [test-parallel-loop-unrolling]
    verdicts: [invalid-ir]
    symptoms: ["constant step operand must be positive"]
    reproducer: reproducers/parallel-unroll-empty.mlir

  - id: fuse-init-static-type
    reason: >
      structured.fuse_into_containing_op: a fused tile gets static sizes, and a
      loop that starts from it keeps the dynamic type: invalid IR.
    versions: ["22"]
    steps: [transform.structured.fuse_into_containing_op]
    verdicts: [invalid-ir]
    symptoms: ["region iter_arg have different type"]
    reproducer: reproducers/fuse-init-static-type.mlir

  - id: bubble-up-pack-rank-zero
    reason: >
      test-linalg-data-layout-propagation: a pack moves above the expansion of a
      tensor of rank 0: invalid IR.
    versions: ["22"]
    patterns: [BubbleUpPackOpThroughReshapeOp]
    verdicts: [invalid-ir]
    symptoms: ["tiling factors must be less than or equal"]
    reproducer: reproducers/bubble-up-pack-rank-zero.mlir

  - id: affine-coalesce-results-crash
    reason: >
      affine-loop-coalescing: an inner loop with results is erased while its
      arguments are used, which damages the IR.
    versions: ["22"]
    steps: [affine-loop-coalescing]
    verdicts: [compiler-crash, invalid-ir]
    trigger: affine.for has-results
    cure: remove-op
    reproducer: reproducers/affine-coalesce-results-crash.mlir
    erratic: true

  - id: gather-bf16-crash
    reason: >
      AArch64 backend: a gather of bf16 cannot be selected in streaming mode.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["Cannot select masked_gather bf16"]
    reproducer: reproducers/gather-bf16-crash.mlir

  - id: unroll-shape-cast-remainder
    reason: >
      vector unrolling: a shape_cast is cut into parts that do not divide its
      source: invalid IR.
    versions: ["22"]
    patterns: [UnrollShapeCastPattern]
    verdicts: [invalid-ir]
    symptoms: ["expected sum dimension"]
    reproducer: reproducers/unroll-shape-cast-remainder.mlir

  - id: fixed-point-bf16-crash
    reason: >
      AArch64 backend: a product of bf16 that becomes an integer is taken for a
      fixed-point conversion, which cannot be selected.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["Cannot select: intrinsic %llvm._.neon._"]
    trigger: arith.fptosi|arith.fptoui bf16
    cure: remove-op
    reproducer: reproducers/fixed-point-bf16-crash.mlir

  - id: contract-scalable-rows
    reason: >
      apply_patterns.vector.lower_contraction: scalable rows with fixed columns
      give an outer product that is not allowed: invalid IR.
    versions: ["22"]
    patterns: [ContractionOpLowering, ContractionOpTo]
    verdicts: [invalid-ir]
    symptoms: ["expected either both or only"]
    reproducer: reproducers/contract-scalable-rows.mlir

  - id: fold-unpack-slice-outer
    reason: >
      apply_patterns.tensor.fold_into_pack_and_unpack: a slice along a dimension
      that is not tiled is folded into an unpack: invalid IR.
    versions: ["22"]
    patterns: [FoldUnpackWithExtractSliceOp]
    verdicts: [invalid-ir]
    symptoms: ["for the packed domain value"]
    reproducer: reproducers/fold-unpack-slice-outer.mlir

  - id: lower-pack-mixed-shapes
    reason: >
      structured.lower_pack: a source and a destination that disagree on static
      sizes give a wrong padded type: invalid IR.
    versions: ["22"]
    steps: [transform.structured.lower_pack]
    verdicts: [invalid-ir]
    symptoms: ["does not match the inferred type"]
    reproducer: reproducers/lower-pack-mixed-shapes.mlir

  - id: bufferize-deep-nest-hang
    reason: >
      one-shot-bufferize: its analysis takes exponential time in the depth of a
      nest of peeled loops.
    versions: ["22"]
    steps: [bufferization]
    verdicts: [timeout]
    symptoms: ["compilation"]
    trigger: scf.for on-tensors in-loop
    cure: remove-op
    reproducer: reproducers/bufferize-deep-nest-hang.mlir

  - id: super-vectorize-invariant-store
    reason: >
      affine-super-vectorize: a store that does not move with a vectorized loop
      becomes a write that broadcasts: invalid IR.
    versions: ["22"]
    steps: [affine-super-vectorize]
    verdicts: [invalid-ir]
    symptoms: ["should not have broadcast dimensions"]
    reproducer: reproducers/super-vectorize-invariant-store.mlir

  - id: multi-buffer-carried
    reason: >
      test-multi-buffering: a loop that carries the buffer keeps its old type:
      invalid IR.
    versions: ["22"]
    steps: [test-multi-buffering, transform.memref.multibuffer]
    verdicts: [invalid-ir]
    symptoms: ["region iter_arg have different type"]
    reproducer: reproducers/multi-buffer-carried.mlir

  - id: bubble-up-pack-type
    reason: >
      test-linalg-data-layout-propagation: a pack that moves up gets static
      sizes, and its users keep the dynamic type: invalid IR.
    versions: ["22"]
    patterns: [BubbleUpPackOpThroughGenericOpPattern]
    verdicts: [invalid-ir]
    symptoms: ["doesn't match function result type"]
    reproducer: reproducers/bubble-up-pack-type.mlir

  - id: insert-short-subvector-crash
    reason: >
      AArch64 backend: the insertion of two f16 into a half-filled scalable
      vector cannot be legalized.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["widen the operands for INSERT_SUBVECTOR"]
    reproducer: reproducers/insert-short-subvector-crash.mlir

  - id: lane-load-when-streaming
    reason: >
      AArch64 backend: a load of one lane uses the Advanced SIMD ld1, which is
      illegal in streaming mode.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [runtime-crash]
    symptoms: ["illegal-when-streaming ld1"]
    reproducer: reproducers/lane-load-when-streaming.mlir

  - id: address-computation-bounds
    reason: >
      apply_patterns.memref.extract_address_computations: a transfer that starts
      beyond its buffer gets a subview of negative size.
    versions: ["22"]
    patterns: ["LoadStoreLikeOpRewriter<mlir::vector::Transfer"]
    symptoms: ["negative-size", "offset _ is out-of-bounds"]
    trigger: transfer on-buffers masked|out-of-bounds
    cure: scalarize remove-op
    reproducer: reproducers/address-computation-bounds.mlir

  - id: wide-int-print
    reason: >
      test-arith-emulate-wide-int: vector.print prints the two halves of an
      integer.
    versions: ["22"]
    steps: [test-arith-emulate-wide-int]
    verdicts: [mismatch]
    trigger: vector.print
    cure: remove-op
    reproducer: reproducers/wide-int-print.mlir

  - id: simplify-mod-overflows
    reason: >
      affine-simplify-structures: a multiple of a remainder is multiplied out,
      which overflows for a large index.
    versions: ["22"]
    steps: [affine-simplify-structures]
    symptoms: ["index-overflow"]
    trigger: affine.apply|affine.min|affine.max
    cure: remove-op
    reproducer: reproducers/simplify-mod-overflows.mlir

  - id: stack-buffer-escapes-as-tensor
    reason: >
      promote-buffers-to-stack: a buffer that is returned as a tensor is moved
      to the stack.
    versions: ["22"]
    steps: [bufferization]
    symptoms: ["use-after-free"]
    trigger: bufferization.to_tensor
    cure: remove-op
    reproducer: reproducers/stack-buffer-escapes-as-tensor.mlir

  - id: forward-store-select-alias
    reason: >
      test-vector-transferop-opt: a write is taken for dead, though it is read
      through an arith.select.
    versions: ["22"]
    steps: [test-vector-transferop-opt, transform.memref.erase_dead_alloc_and_stores]
    verdicts: [mismatch, memory-error, runtime-crash]
    trigger: arith.select on-buffers
    cure: choose-first
    reproducer: reproducers/forward-store-select-alias.mlir
