# The further upstream defects that `--profile upstream` has met, for
# `--known upstream`. docs/triage.md describes the format; tests/regressions has
# an XFAIL test for each entry.
format: 1
issues:
  - id: address-computation-in-mask
    reason: >
      apply_patterns.memref.extract_address_computations: a subview is put
      inside vector.mask: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.apply_patterns | LoadStoreLikeOpRewriter<mlir::vector::TransferWriteOp, &getTransferLikeOpSrcMemRef, &rebuildTransferWriteOp> | 'vector.mask' op expects only one operation to mask"

  - id: bubble-up-rank-zero
    reason: >
      apply_patterns.tensor.bubble_up_extract_slice: a tensor of rank 0 is
      expanded to a dynamic size, which bufferizes to invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | one-shot-bufferize | 'memref.expand_shape' op rank _ memrefs can only be extended/collapsed with/from ones"

  - id: buffer-hoist-affine-parallel
    link: https://github.com/llvm/llvm-project/issues/225149
    reason: >
      buffer-loop-hoisting: a buffer is hoisted out of affine.parallel, whose
      iterations then share it.
    versions: ["22"]
    signatures:
      - "race | buffer-loop-hoisting | write-write-race | loop"

  - id: bufferize-loop-alloc-layout
    reason: >
      one-shot-bufferize: a loop that starts from a slice gets an allocation
      with a dynamic offset: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | one-shot-bufferize | 'memref.alloc' op symbol operand count does not equal memref symbol count: expected _, got _"

  - id: bufferize-masked-write
    reason: >
      one-shot-bufferize: a masked write is taken to overwrite the whole tensor.
    versions: ["22"]
    signatures:
      - "memory-error | one-shot-bufferize | undefined-output | mask transfer"
      - "mismatch | one-shot-bufferize | mask transfer"

  - id: bufferize-permuted-write
    reason: >
      one-shot-bufferize: a write along a leading dimension is taken to
      overwrite the whole tensor.
    versions: ["22"]
    signatures:
      - "memory-error | one-shot-bufferize | undefined-output | transfer"

  - id: bufferize-rank-reducing-insert
    reason: >
      one-shot-bufferize: an insertion into a strided slice gives a subview of
      the wrong layout: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | one-shot-bufferize | expected result type to be 'memref' or a rank-reduced version. , but got 'memref'"

  - id: canonicalize-rank-reducing-slice
    link: https://github.com/llvm/llvm-project/pull/178118
    reason: >
      tensor.extract_slice canonicalization: folding a constant size drops the
      wrong unit dimension.
    versions: ["22"]
    signatures:
      - "invalid-ir | canonicalize | mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer> | 'tensor.cast' op operand type 'tensor' and result type 'tensor' are cast incompatible"
      - "invalid-ir | transform.apply_patterns | mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer> | 'tensor.cast' op operand type 'tensor' and result type 'tensor' are cast incompatible"
      - "memory-error | canonicalize | mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer> | invalid-cast | returned-slice"
      - "memory-error | canonicalize | mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer> | out-of-bounds-read | transfer"
      - "memory-error | canonicalize | mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer> | out-of-bounds-slice | returned-slice"

  - id: canonicalize-rank-reducing-subview
    reason: >
      memref.subview canonicalization: folding constants into a subview with a
      strided unit dimension changes its rank: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | buffer-deallocation-pipeline | 'linalg.generic' op expected operand #_ rank  to match the result rank of indexing_map"
      - "invalid-ir | buffer-deallocation-pipeline | 'memref.cast' op operand type 'memref' and result type 'memref' are cast incompatible"
      - "invalid-ir | canonicalize | mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer> | 'memref.cast' op operand type 'memref' and result type 'memref' are cast incompatible"

  - id: cast-in-vector-mask
    reason: >
      canonicalize: a tensor.cast is put inside vector.mask: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | canonicalize | FoldTensorCastProducerOp | 'vector.mask' op expects only one operation to mask"

  - id: column-read-bounds
    reason: >
      arm-sme-vector-legalization: a masked read of a column becomes a loop of
      loads that ignores the mask.
    versions: ["22"]
    signatures:
      - "memory-error | arm-sme-vector-legalization | LowerColumnTransferReadToLoops | out-of-bounds-read"

  - id: decompose-pack-crash
    reason: >
      apply_patterns.linalg.decompose_pack_unpack: a crash on a pack with an
      outer dimension that is neither tiled nor known to be 1.
    versions: ["22"]
    signatures:
      - "compiler-crash | transform.apply_patterns | memory-fault | mlir::Value::getDefiningOp | mlir::getConstantAPIntValue | mlir::isZeroInteger"
      - "compiler-crash | transform.apply_patterns | memory-fault | mlir::getConstantAPIntValue | mlir::isZeroInteger | mlir::tensor::InsertSliceOp::fold"

  - id: decompose-unpack-slices
    reason: >
      apply_patterns.linalg.decompose_pack_unpack: an unpack with permuted outer
      dimensions gets wrong slices: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.apply_patterns | mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern | expected _ offset values, got _"
      - "invalid-ir | transform.apply_patterns | mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern | slice along dimension _ runs out-of-bounds: _ >= _"

  - id: elide-masked-reduction
    reason: >
      vector.multi_reduction canonicalization: a masked reduction over a unit
      dimension loses its accumulator in masked-off lanes.
    versions: ["22"]
    signatures:
      - "mismatch | canonicalize | ElideUnitDimsInMultiDimReduction | mask transfer vector.multi_reduction vector.shape_cast"

  - id: empty-tile-pack
    reason: >
      structured.tile_using_forall: a thread without work gets a slice of
      negative size from a linalg.pack.
    versions: ["22"]
    signatures:
      - "memory-error | transform.structured.tile_using_forall | negative-size | linalg.pack"

  - id: empty-tile-scaled-map
    reason: >
      structured.tile_reduction_using_forall: a thread without work gets a slice
      of negative size from a scaled access.
    versions: ["22"]
    signatures:
      - "memory-error | transform.structured.tile_reduction_using_forall | negative-size | scaled-map"

  - id: expand-shape-dynamic-crash
    reason: >
      expand-strided-metadata: a crash on a memref.expand_shape with two dynamic
      sizes in one group.
    versions: ["22"]
    signatures:
      - "compiler-crash | expand-strided-metadata | ExtractStridedMetadataOpExpandShapeFolder | memory-fault | mlir::IntegerAttr::getValue | mlir::getValueOrCreateConstantIndexOp"
      - "compiler-crash | expand-strided-metadata | ReshapeFolder<mlir::memref::ExpandShapeOp, &getExpandedSizes, &getExpandedStrides> | memory-fault | mlir::IntegerAttr::getValue | mlir::dispatchIndexOpFoldResult | mlir::dispatchIndexOpFoldResults"

  - id: expand-strided-in-affine
    reason: >
      expand-strided-metadata: a subview in nested affine loops gives an invalid
      affine symbol.
    versions: ["22"]
    signatures:
      - "invalid-ir | expand-strided-metadata | ExtractStridedMetadataOpSubviewFolder | dimensional operand cannot be used as a symbol"

  - id: flatten-broadcast
    reason: >
      structured.flatten_elementwise: an operand that is broadcast is collapsed
      as if it were not.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.flatten_elementwise | 'linalg.broadcast' op input rank plus added dimensions does not match init rank. input rank: _, dimensions size: _, init"
      - "invalid-ir | transform.structured.flatten_elementwise | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
      - "invalid-ir | transform.structured.flatten_elementwise | 'memref.collapse_shape' op reassociation index _ is out of bounds"
      - "invalid-ir | transform.structured.flatten_elementwise | 'tensor.collapse_shape' op expected reassociation map #_ to have size equal to the expanded rank , but it is  _."
      - "mismatch | transform.structured.flatten_elementwise"

  - id: flatten-named-elementwise
    reason: >
      structured.flatten_elementwise: a linalg.elementwise keeps its old maps:
      invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.flatten_elementwise | 'linalg.elementwise' op expected operand #_ rank  to match the result rank of indexing_map"

  - id: flatten-permutation
    reason: >
      structured.flatten_elementwise: an operand that is permuted is collapsed
      to rank 0: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.flatten_elementwise | 'linalg.generic' op expected operand #_ rank  to match the result rank of indexing_map"
      - "invalid-ir | transform.structured.flatten_elementwise | 'linalg.transpose' op input rank _ does not match init rank _"
      - "invalid-ir | transform.structured.flatten_elementwise | 'linalg.transpose' op size of permutation _ does not match the argument rank _"
      - "invalid-ir | transform.structured.flatten_elementwise | 'memref.collapse_shape' op rank _ memrefs can only be extended/collapsed with/from ones"

  - id: fold-add-into-dest-crash
    reason: >
      apply_patterns.linalg.fold_add_into_dest: a crash on an addition of a
      contraction's result.
    versions: ["22"]
    signatures:
      - "compiler-crash | transform.apply_patterns | FoldAddIntoDest | memory-fault | linalg.add mul"

  - id: fold-alias-in-mask
    reason: >
      fold-memref-alias-ops: index arithmetic is put inside vector.mask: invalid
      IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | fold-memref-alias-ops | LoadOpOfSubViewOpFolder<mlir::vector::TransferReadOp> | 'vector.mask' op expects only one operation to mask"
      - "invalid-ir | fold-memref-alias-ops | StoreOpOfSubViewOpFolder<mlir::vector::TransferWriteOp> | 'vector.mask' op expects only one operation to mask"

  - id: fold-masked-overwrite
    reason: >
      vector.transfer_write canonicalization: a write is dropped because a
      later, masked one seems to overwrite it.
    versions: ["22"]
    signatures:
      - "memory-error | transform.structured.vectorize_children_and_apply_patterns | FoldWaw | undefined-output | mask transfer"
      - "mismatch | canonicalize | FoldWaw | mask transfer"

  - id: fold-masked-read-write
    link: https://github.com/llvm/llvm-project/pull/192966
    reason: >
      vector.transfer_write folder: a masked read and a write of it fold to the
      source tensor.
    versions: ["22"]
    signatures:
      - "mismatch | canonicalize | mask transfer"
      - "mismatch | fold-tensor-subset-ops | mask transfer"
      - "mismatch | linalg-fold-unit-extent-dims | mask transfer"
      - "mismatch | linalg-fuse-elementwise-ops | mask transfer"
      - "mismatch | linalg-morph-ops | mask transfer"
      - "mismatch | linalg-specialize-generic-ops | mask transfer"
      - "mismatch | transform.apply_patterns | mask transfer"
      - "mismatch | transform.structured.vectorize_children_and_apply_patterns | mask transfer"

  - id: fold-read-rank-zero-crash
    reason: >
      vector.transfer_read folder: a crash on a read of rank 0.
    versions: ["22"]
    signatures:
      - "compiler-crash | transform.structured.vectorize_children_and_apply_patterns | memory-fault | mlir::vector::TransferReadOp::fold | mlir::Operation::fold"

  - id: fold-subview-offset-type
    reason: >
      fold-memref-alias-ops: two subviews fold to one with a constant offset,
      but keep the dynamic type: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | fold-memref-alias-ops | SubViewOfSubViewFolder | expected result type to be 'memref' or a rank-reduced version. , but got 'memref'"

  - id: for-specialization-results
    reason: >
      scf-for-loop-specialization: a crash on a loop with results.
    versions: ["22"]
    signatures:
      - "compiler-crash | scf-for-loop-specialization | SIGABRT | mlir::MLIRContext::getLoadedDialects | mlir::detail::DialectInterfaceCollectionBase::DialectInterfaceCollectionBase | mlir::AsmState::AsmState"
      - "compiler-crash | scf-for-loop-specialization | memory-fault | mlir::IndexingMapOpInterface::verifyImpl | mlir::linalg::detail::verifyStructuredOpInterface | mlir::verify"
      - "compiler-crash | scf-for-loop-specialization | memory-fault | mlir::MLIRContext::getLoadedDialects | mlir::detail::DialectInterfaceCollectionBase::DialectInterfaceCollectionBase | mlir::AsmState::AsmState"
      - "compiler-crash | scf-for-loop-specialization | memory-fault | mlir::Type::getContext | mlir::Type::print | mlir::DiagnosticArgument::print"
      - "compiler-crash | scf-for-loop-specialization | memory-fault | mlir::memref::CopyOp::verifyInvariantsImpl | mlir::op_definition_impl::verifyTraits | mlir::verify"

  - id: forward-copy-into-read
    reason: >
      structured.vectorize_children_and_apply_patterns: forwarding a copy into a
      transfer changes a buffer that is still read.
    versions: ["22"]
    signatures:
      - "memory-error | transform.structured.vectorize_children_and_apply_patterns | mlir::linalg::LinalgCopyVTRForwardingPattern | undefined-output"
      - "memory-error | transform.structured.vectorize_children_and_apply_patterns | mlir::linalg::LinalgCopyVTRForwardingPattern | undefined-output | tensor.pad"
      - "mismatch | transform.structured.vectorize_children_and_apply_patterns | mlir::linalg::LinalgCopyVTRForwardingPattern | tensor.pad"

  - id: fuse-elementwise-reads-init
    reason: >
      linalg-fuse-elementwise-ops: a producer that reads its init is fused
      without it.
    versions: ["22"]
    signatures:
      - "mismatch | linalg-fuse-elementwise-ops | FuseElementwiseOps"

  - id: fuse-init-into-reduction-loop
    link: https://github.com/llvm/llvm-project/issues/58398
    reason: >
      structured.fuse: the fill of an accumulator moves into a tiled reduction
      loop; arguably the caller's duty.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.fuse | reduction"

  - id: fuse-init-partial-cover
    reason: >
      structured.fuse_into_containing_op: an init moves into a loop whose slices
      overlap, or do not cover it.
    versions: ["22"]
    signatures:
      - "memory-error | transform.structured.fuse_into_containing_op | undefined-output | loop"
      - "race | one-shot-bufferize | read-write-race | loop"
      - "race | one-shot-bufferize | write-write-race | loop"

  - id: fuse-producer-crash
    reason: >
      structured.fuse_into_containing_op: a crash on a producer that is also
      returned.
    versions: ["22"]
    signatures:
      - "compiler-crash | transform.structured.fuse_into_containing_op | LLVM ERROR: SmallVector unable to grow. Requested capacity  is larger than maximum value for size type | llvm::SmallVectorBase::grow_pod | mlir::getMixedValues | mlir::scf::ForallOp::getLoopLowerBounds"
      - "compiler-crash | transform.structured.fuse_into_containing_op | memory-fault | mlir::transform::FuseIntoContainingOp::apply"

  - id: fuse-producer-later-use
    reason: >
      structured.fuse_into_containing_op: a use after the loop gets the tiles of
      the producer, though they overlap or do not cover it.
    versions: ["22"]
    signatures:
      - "race | transform.structured.fuse_into_containing_op | write-write-race | loop"

  - id: fuse-producer-strided-slice
    reason: >
      structured.fuse_into_containing_op: the slice's stride is ignored.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.fuse_into_containing_op | stride"
      - "race | one-shot-bufferize | write-write-race | loop stride"

  - id: hoist-broadcast
    reason: >
      structured.hoist_redundant_vector_broadcasts: the body of the loop reads
      the initial value, in place of the carried one.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.hoist_redundant_vector_broadcasts | reduction"

  - id: hoist-pad-crash
    reason: >
      structured.hoist_pad: a crash on the padding of an accumulator of rank 0.
    versions: ["22"]
    signatures:
      - "compiler-crash | transform.structured.hoist_pad | memory-fault | mlir::RewriterBase::replaceAllOpUsesWith | mlir::RewriterBase::replaceOp | mlir::transform::HoistPadOp::applyToOne"

  - id: hoist-pad-dynamic
    reason: >
      structured.hoist_pad: the packed tensor lacks a dynamic size: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.hoist_pad | 'tensor.empty' op incorrect number of dynamic sizes, has _, expected _"

  - id: hoist-transfer-masks
    reason: >
      structured.hoist_redundant_vector_transfers: a read and a write with
      different masks are hoisted.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.hoist_redundant_vector_transfers | loop mask transfer vector.reduction"
      - "mismatch | transform.structured.hoist_redundant_vector_transfers | loop mask transfer vector.shuffle"
      - "mismatch | transform.structured.hoist_redundant_vector_transfers | loop mask transfer"

  - id: hoist-transfer-padding
    reason: >
      structured.hoist_redundant_vector_transfers: lanes out of bounds carry
      values from trip to trip, in place of the padding.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.hoist_redundant_vector_transfers | loop transfer"

  - id: hoist-transfer-select-alias
    link: https://github.com/llvm/llvm-project/pull/65770
    reason: >
      structured.hoist_redundant_vector_transfers: a read and a write are
      hoisted past an access through arith.select.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.hoist_redundant_vector_transfers | arith.select loop memref.store transfer"
      - "mismatch | transform.structured.hoist_redundant_vector_transfers | arith.select loop transfer"

  - id: hoist-transfer-zero-trip
    link: https://github.com/llvm/llvm-project/pull/112752
    reason: >
      structured.hoist_redundant_vector_transfers: an access is hoisted out of a
      loop that never runs.
    versions: ["22"]
    signatures:
      - "memory-error | transform.structured.hoist_redundant_vector_transfers | out-of-bounds-read | loop transfer"

  - id: img2col-depthwise
    reason: >
      structured.convert_conv2d_to_img2col: a depthwise convolution with a batch
      gives an invalid linalg.batch_matvec.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.convert_conv2d_to_img2col | 'linalg.batch_matvec' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _ | scaled-map window-map"

  - id: insert-slice-to-copy-rank
    reason: >
      structured.insert_slice_to_copy: a rank-reducing insertion gives an
      invalid linalg.copy.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.insert_slice_to_copy | 'linalg.copy' op expected operand #_ rank  to match the result rank of indexing_map"

  - id: int-range-affine-crash
    reason: >
      int-range-optimizations: a crash on an affine.for with a dynamic bound.
    versions: ["22"]
    signatures:
      - "compiler-crash | int-range-optimizations | memory-fault | mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments | mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitRegionSuccessors | mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitBlock"

  - id: lift-transpose-subview
    reason: >
      arm-sme-vector-legalization: a masked read gets a subview of the whole
      vector's size, beyond its source.
    versions: ["22"]
    signatures:
      - "memory-error | arm-sme-vector-legalization | LiftIllegalVectorTransposeToMemory | out-of-bounds-slice | mul"

  - id: masked-integer-division
    link: https://github.com/iree-org/iree/issues/18085
    reason: >
      structured.vectorize: lanes that are masked off are divided by their
      padding.
    versions: ["22"]
    signatures:
      - "runtime-crash | transform.structured.vectorize | poison-observed | div"

  - id: masked-load-i1
    reason: >
      AArch64 backend: a masked load of a vector of i1 cannot be selected with
      SVE.
    versions: ["22"]
    signatures:
      - "compiler-crash | llvm-backend | Cannot select masked_load i1 | llvm::SelectionDAGISel::SelectCodeCommon | llvm::SelectionDAGISel::DoInstructionSelection | llvm::SelectionDAGISel::CodeGenAndEmitDAG"
      - "compiler-crash | llvm-backend | Cannot select masked_load i16 | llvm::SelectionDAGISel::SelectCodeCommon | llvm::SelectionDAGISel::DoInstructionSelection | llvm::SelectionDAGISel::CodeGenAndEmitDAG"
      - "compiler-crash | llvm-backend | Cannot select masked_load i8 | llvm::SelectionDAGISel::SelectCodeCommon | llvm::SelectionDAGISel::DoInstructionSelection | llvm::SelectionDAGISel::CodeGenAndEmitDAG"

  - id: masked-store-i1
    reason: >
      AArch64 backend: a masked store of a vector of i1 cannot be selected with
      SVE.
    versions: ["22"]
    signatures:
      - "compiler-crash | llvm-backend | Cannot select masked_store i1 | llvm::SelectionDAGISel::SelectCodeCommon | llvm::SelectionDAGISel::DoInstructionSelection | llvm::SelectionDAGISel::CodeGenAndEmitDAG"

  - id: multi-reduction-scalable
    reason: >
      lower-vector-multi-reduction: a scalable dimension is lost from a masked
      reduction: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | lower-vector-multi-reduction | ReduceMultiDimReductionRank | 'vector.extract' op inferred type 'vector' are incompatible with return type of operation 'vector'"
      - "invalid-ir | lower-vector-multi-reduction | ReduceMultiDimReductionRank | 'vector.shape_cast' op has different number of scalable dims at source  and result"
      - "invalid-ir | transform.apply_patterns | ReduceMultiDimReductionRank | 'vector.shape_cast' op has different number of scalable dims at source  and result"

  - id: ordered-scalable-reduction
    reason: >
      AArch64 backend: a crash on an ordered reduction of a scalable vector that
      has no instruction.
    versions: ["22"]
    signatures:
      - "compiler-crash | llvm-backend | LLVM ERROR: Expanding reductions for scalable vectors is undefined. | llvm::TargetLowering::expandVecReduceSeq | llvm::SelectionDAG::LegalizeVectors | llvm::SelectionDAGISel::CodeGenAndEmitDAG"

  - id: pack-index
    reason: >
      structured.pack: linalg.index is left as it was.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.pack | linalg.index"
      - "mismatch | transform.structured.pack | linalg.index reduction"

  - id: pad-fill-crash
    reason: >
      structured.pad: a crash on an op with a scalar operand.
    versions: ["22"]
    signatures:
      - "compiler-crash | transform.structured.pad | LLVM ERROR: SmallVector unable to grow. Requested capacity  is larger than maximum value for size type | llvm::SmallVectorBase::grow_pod | mlir::tensor::PadOp::build | mlir::tensor::PadOp::create"
      - "compiler-crash | transform.structured.pad | memory-fault | mlir::tensor::PadOp::build | mlir::tensor::PadOp::create | mlir::tensor::createPadHighOp"

  - id: parallel-tiling-steps
    reason: >
      scf-parallel-loop-tiling: with no-min-max-bounds, iterations of a loop
      whose step is not 1 are skipped.
    versions: ["22"]
    signatures:
      - "mismatch | scf-parallel-loop-tiling | loop"

  - id: partial-reduction-forall-offset
    reason: >
      structured.tile_reduction_using_forall: with tile sizes, a partial result
      is sliced at an offset beyond its size.
    versions: ["22"]
    signatures:
      - "invalid-ir | canonicalize | mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer> | slice along dimension _ runs out-of-bounds: _ >= _"

  - id: partial-reduction-index
    link: https://github.com/llvm/llvm-project/pull/188261
    reason: >
      structured.tile_reduction_using_for: linalg.index is not shifted by the
      tile's offset.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.tile_reduction_using_for | linalg.index reduction"
      - "mismatch | transform.structured.tile_reduction_using_for | linalg.index reduction tensor.extract"
      - "mismatch | transform.structured.tile_reduction_using_forall | linalg.index reduction"
      - "mismatch | transform.structured.tile_reduction_using_forall | linalg.index reduction tensor.extract"

  - id: partial-reduction-mixed-shapes
    reason: >
      structured.tile_reduction_using_forall: operands that disagree on static
      sizes give an invalid linalg.reduce.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.tile_reduction_using_for | 'linalg.reduce' op init dimensions  doesn't match input dimensions after reduction"
      - "invalid-ir | transform.structured.tile_reduction_using_forall | 'linalg.reduce' op init dimensions  doesn't match input dimensions after reduction"

  - id: peel-front-zero-trip
    reason: >
      scf-for-loop-peeling: the first trip is peeled off a loop that may never
      run.
    versions: ["22"]
    signatures:
      - "memory-error | scf-for-loop-peeling | ForLoopPeelingPattern | out-of-bounds-read | loop transfer"
      - "memory-error | scf-for-loop-peeling | ForLoopPeelingPattern | out-of-bounds-read | loop transfer vector.outerproduct"
      - "memory-error | scf-for-loop-peeling | ForLoopPeelingPattern | out-of-bounds-slice"
      - "memory-error | scf-for-loop-peeling | ForLoopPeelingPattern | out-of-bounds-slice | loop"
      - "memory-error | scf-for-loop-peeling | ForLoopPeelingPattern | out-of-bounds-slice | loop transfer"
      - "memory-error | transform.loop.peel | out-of-bounds-read | loop transfer"
      - "memory-error | transform.loop.peel | out-of-bounds-slice | loop"
      - "memory-error | transform.loop.peel | out-of-bounds-slice | loop transfer"

  - id: permuted-read-mask
    reason: >
      convert-vector-to-scf: the mask of a permuted read is taken apart along
      the wrong dimension.
    versions: ["22"]
    signatures:
      - "invalid-ir | convert-vector-to-scf | 'vector.extract' op expected position attribute #_ to be a non-negative integer smaller than the corresponding vector dimension"
      - "mismatch | convert-vector-to-scf | lowering_n_d::TransferOpConversion<mlir::vector::TransferReadOp> | mask transfer"
      - "mismatch | convert-vector-to-scf | lowering_n_d_unrolled::UnrollTransferReadConversion | mask transfer"
      - "runtime-crash | convert-vector-to-scf | lowering_n_d_unrolled::UnrollTransferReadConversion | poison-observed | mask transfer"

  - id: permuted-write-mask
    reason: >
      convert-vector-to-scf: a permuted write gets a mask of the wrong shape:
      invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | convert-vector-to-scf | TransferWriteNonPermutationLowering | 'vector.extract' op expected position attribute #_ to be a non-negative integer smaller than the corresponding vector dimension"
      - "invalid-ir | convert-vector-to-scf | TransferWriteNonPermutationLowering | 'vector.transfer_write' op inferred mask type  and mask operand type  don't match"
      - "invalid-ir | transform.structured.vectorize_children_and_apply_patterns | TransferWriteNonPermutationLowering | 'vector.transfer_write' op inferred mask type  and mask operand type  don't match"
      - "runtime-crash | convert-vector-to-scf | TransferWriteNonPermutationLowering | poison-observed | mask stride transfer"

  - id: rewrite-pad-constant
    reason: >
      structured.rewrite_in_destination_passing_style: the padding value becomes
      an arith.constant without a value: invalid IR.
    versions: ["22"]
    signatures:
      - "compiler-crash | transform.structured.rewrite_in_destination_passing_style | memory-fault | mlir::TypeRange::dereference_iterator | mlir::linalg::FillOp::create | mlir::linalg::rewriteInDestinationPassingStyle"
      - "invalid-ir | transform.structured.rewrite_in_destination_passing_style | 'arith.constant' op attribute 'value' failed to satisfy constraint: TypedAttr instance"

  - id: scalarize-operand-crash
    reason: >
      AArch64 backend: a crash in legalizing a vector of one element.
    versions: ["22"]
    signatures:
      - "compiler-crash | llvm-backend | LLVM ERROR: Do not know how to scalarize this operator's operand! | llvm::SelectionDAG::LegalizeTypes | llvm::SelectionDAGISel::CodeGenAndEmitDAG | llvm::SelectionDAGISel::SelectAllBasicBlocks"

  - id: scalarize-result-crash
    reason: >
      AArch64 backend: a crash in legalizing a masked load of one element, in
      streaming mode.
    versions: ["22"]
    signatures:
      - "compiler-crash | llvm-backend | LLVM ERROR: Do not know how to scalarize the result of this operator! | llvm::SelectionDAG::LegalizeTypes | llvm::SelectionDAGISel::CodeGenAndEmitDAG | llvm::SelectionDAGISel::SelectAllBasicBlocks"

  - id: select-on-negation
    reason: >
      AArch64 backend: at -O0, one of two selects on -x < 0 tests x < 0.
    versions: ["22"]
    signatures:
      - "memory-error | llvm-backend | out-of-bounds | div-map offset-map reversed-map"

  - id: sme-strided-tile-load
    link: https://github.com/llvm/llvm-project/pull/214959
    reason: >
      convert-vector-to-arm-sme: a tile load or store ignores an innermost
      stride other than 1.
    versions: ["22"]
    signatures:
      - "memory-error | convert-vector-to-arm-sme | out-of-bounds | mask stride transfer"
      - "mismatch | convert-vector-to-arm-sme | mask stride transfer"

  - id: specialize-broadcast-shapes
    reason: >
      linalg-specialize-generic-ops: operands that disagree on static sizes
      become those of a linalg.broadcast: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | 'linalg.broadcast' op input dim _ should match init dim _. input: _, init: _"

  - id: specialize-drops-unary
    link: https://github.com/llvm/llvm-project/issues/197178
    reason: >
      linalg-specialize-generic-ops: a unary op in the body is lost when the op
      becomes a matmul.
    versions: ["22"]
    signatures:
      - "mismatch | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | math.absi mul"
      - "mismatch | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | mul sub"

  - id: specialize-split-batch
    reason: >
      linalg-specialize-generic-ops: a contraction with two batch dimensions
      becomes a batch_matmul: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | 'linalg.batch_matmul' op expected operand #_ rank  to match the result rank of indexing_map"

  - id: specialize-transposed-batch-matmul
    reason: >
      linalg-specialize-generic-ops: a transposed operand is lost when a generic
      op becomes a batch_matmul.
    versions: ["22"]
    signatures:
      - "invalid-ir | linalg-morph-ops | mlir::linalg::LinalgSpecializationPattern | 'linalg.batch_matmul' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
      - "invalid-ir | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | 'linalg.batch_matmul' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
      - "invalid-ir | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | 'linalg.matmul' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
      - "invalid-ir | transform.structured.specialize | 'linalg.batch_matmul' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
      - "invalid-ir | transform.structured.specialize | 'linalg.matmul' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
      - "memory-error | linalg-morph-ops | mlir::linalg::LinalgSpecializationPattern | shape-mismatch | mul"
      - "memory-error | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | shape-mismatch | mul reduction"
      - "memory-error | transform.structured.specialize | shape-mismatch | mul"
      - "memory-error | transform.structured.specialize | shape-mismatch | mul reduction"
      - "mismatch | linalg-morph-ops | mlir::linalg::LinalgSpecializationPattern | mul reduction"
      - "mismatch | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | mul reduction"
      - "mismatch | transform.structured.specialize | mul reduction"

  - id: specialize-unsigned-casts
    reason: >
      linalg-specialize-generic-ops: unsigned extensions become signed when the
      op becomes a matmul.
    versions: ["22"]
    signatures:
      - "mismatch | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | mul"
      - "mismatch | transform.structured.specialize | mul"

  - id: split-reduction-dynamic
    reason: >
      structured.split_reduction: the partial result lacks its dynamic sizes:
      invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.split_reduction | 'bufferization.alloc_tensor' op incorrect number of dynamic sizes, has _, expected _"
      - "invalid-ir | transform.structured.split_reduction | 'tensor.empty' op incorrect number of dynamic sizes, has _, expected _"

  - id: split-reduction-index
    reason: >
      structured.split_reduction: linalg.index is left as it was.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.split_reduction | linalg.index reduction"

  - id: split-transfer-hang
    reason: >
      apply_patterns.vector.split_transfer_full_partial: it never ends on a
      write of lower rank than its buffer.
    versions: ["22"]
    signatures:
      - "timeout | transform.apply_patterns | compilation | transfer"

  - id: split-transfer-in-mask
    reason: >
      apply_patterns.vector.split_transfer_full_partial: a crash on a transfer
      inside vector.mask.
    versions: ["22"]
    signatures:
      - "compiler-crash | transform.apply_patterns | VectorTransferFullPartialRewriter | memory-fault | mlir::vector::splitFullAndPartialTransfer"

  - id: split-transfer-write
    reason: >
      apply_patterns.vector.split_transfer_full_partial: a partial write copies
      the wrong part of its temporary buffer.
    versions: ["22"]
    signatures:
      - "memory-error | transform.apply_patterns | VectorTransferFullPartialRewriter | out-of-bounds-slice | transfer"
      - "mismatch | transform.apply_patterns | VectorTransferFullPartialRewriter | transfer"

  - id: subset-hoisting-masks
    reason: >
      loop-invariant-subset-hoisting: a read and a write with different masks
      are hoisted.
    versions: ["22"]
    signatures:
      - "mismatch | loop-invariant-subset-hoisting | loop mask transfer"
      - "mismatch | loop-invariant-subset-hoisting | loop mask transfer vector.extract"

  - id: subset-hoisting-zero-trip
    reason: >
      loop-invariant-subset-hoisting: an access is hoisted out of a loop that
      never runs.
    versions: ["22"]
    signatures:
      - "memory-error | loop-invariant-subset-hoisting | out-of-bounds-read | loop transfer"
      - "memory-error | loop-invariant-subset-hoisting | out-of-bounds-slice | loop"

  - id: subview-metadata-sizes
    reason: >
      expand-strided-metadata: a rank-reducing subview with dynamic strides gets
      the sizes of the wrong dimensions: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | expand-strided-metadata | ExtractStridedMetadataOpSubviewFolder | expected result type with size = _ instead of _ in dim = _"
      - "invalid-ir | expand-strided-metadata | SubviewFolder | expected result type with size = _ instead of _ in dim = _"

  - id: tile-constant-map
    reason: >
      structured.fuse_into_containing_op: an access at a constant index gets a
      slice of one element, but keeps its index: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.fuse_into_containing_op | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found"

  - id: tile-floordiv-map
    link: https://github.com/iree-org/iree/issues/20824
    reason: >
      structured.tile_using_for: each tile restarts a floordiv access.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.fuse | MergeConsecutiveExtractSlice | div-map"
      - "mismatch | transform.structured.fuse_into_containing_op | div-map"
      - "mismatch | transform.structured.split | div-map"
      - "mismatch | transform.structured.tile_using_for | div-map"
      - "mismatch | transform.structured.tile_using_forall | div-map"

  - id: tile-mod-map
    reason: >
      structured.tile_using_for: a mod access gets a slice of the wrong offset
      and size.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.split | expected offsets to be non-negative, but got _ | mod-map offset-map"
      - "invalid-ir | transform.structured.tile_using_for | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found | mod-map offset-map"
      - "invalid-ir | transform.structured.tile_using_forall | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found | mod-map offset-map"
      - "memory-error | transform.structured.fuse | out-of-bounds-read | div-map mod-map"
      - "memory-error | transform.structured.fuse | out-of-bounds-read | mod-map offset-map"
      - "memory-error | transform.structured.fuse | out-of-bounds-read | mod-map offset-map reversed-map"
      - "memory-error | transform.structured.fuse | out-of-bounds-slice | mod-map"
      - "memory-error | transform.structured.fuse | out-of-bounds-slice | mod-map offset-map"
      - "memory-error | transform.structured.fuse_into_containing_op | out-of-bounds-read | mod-map offset-map"
      - "memory-error | transform.structured.fuse_into_containing_op | out-of-bounds-slice | mod-map"
      - "memory-error | transform.structured.split | out-of-bounds-read | mod-map"
      - "memory-error | transform.structured.tile_reduction_using_forall | out-of-bounds-slice | mod-map offset-map reduction"
      - "memory-error | transform.structured.tile_using_for | out-of-bounds-read | mod-map"
      - "memory-error | transform.structured.tile_using_for | out-of-bounds-read | mod-map offset-map"
      - "memory-error | transform.structured.tile_using_for | out-of-bounds-read | mod-map reduction"
      - "memory-error | transform.structured.tile_using_for | out-of-bounds-slice | mod-map"
      - "memory-error | transform.structured.tile_using_for | out-of-bounds-slice | mod-map offset-map"
      - "memory-error | transform.structured.tile_using_forall | out-of-bounds-read | div-map mod-map"
      - "memory-error | transform.structured.tile_using_forall | out-of-bounds-read | div-map mod-map reduction"
      - "memory-error | transform.structured.tile_using_forall | out-of-bounds-read | mod-map"
      - "memory-error | transform.structured.tile_using_forall | out-of-bounds-slice | mod-map"

  - id: tile-pad-result-type
    reason: >
      structured.tile_using_for: a tensor.pad whose constant padding is a value
      changes its type: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.fuse | type of return operand _  doesn't match function result type  in function @kernel"
      - "invalid-ir | transform.structured.tile_using_for | specified type 'tensor' does not match the inferred type 'tensor'"
      - "invalid-ir | transform.structured.tile_using_for | type of return operand _  doesn't match function result type  in function @kernel"
      - "invalid-ir | transform.structured.tile_using_forall | specified type 'tensor' does not match the inferred type 'tensor'"
      - "invalid-ir | transform.structured.tile_using_forall | type of return operand _  doesn't match function result type  in function @kernel"

  - id: tile-reversed-map
    link: https://github.com/llvm/llvm-project/issues/113021
    reason: >
      structured.tile_using_for: a decreasing access gets a slice of the wrong
      offset and size.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.fuse | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found | offset-map reversed-map"
      - "invalid-ir | transform.structured.fuse_into_containing_op | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found | offset-map reversed-map"
      - "invalid-ir | transform.structured.split | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found | offset-map reversed-map"
      - "invalid-ir | transform.structured.split | expected offsets to be non-negative, but got _ | offset-map reversed-map"
      - "invalid-ir | transform.structured.tile_using_for | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found | offset-map reversed-map"
      - "invalid-ir | transform.structured.tile_using_forall | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found | offset-map reversed-map"
      - "memory-error | transform.structured.fuse | out-of-bounds-read | offset-map reversed-map"
      - "memory-error | transform.structured.fuse | out-of-bounds-slice | offset-map reversed-map"
      - "memory-error | transform.structured.split | out-of-bounds-read | offset-map reversed-map"
      - "memory-error | transform.structured.tile_reduction_using_for | out-of-bounds-read | offset-map reduction reversed-map"
      - "memory-error | transform.structured.tile_reduction_using_for | out-of-bounds-slice | offset-map reduction reversed-map"
      - "memory-error | transform.structured.tile_reduction_using_forall | out-of-bounds-read | offset-map reduction reversed-map"
      - "memory-error | transform.structured.tile_reduction_using_forall | out-of-bounds-read | offset-map reduction reversed-map window-map"
      - "memory-error | transform.structured.tile_using_for | out-of-bounds-read | offset-map reversed-map"
      - "memory-error | transform.structured.tile_using_for | out-of-bounds-slice | offset-map reversed-map"
      - "memory-error | transform.structured.tile_using_forall | out-of-bounds-read | offset-map reversed-map"
      - "memory-error | transform.structured.tile_using_forall | out-of-bounds-slice | offset-map reversed-map"

  - id: transpose-matmul-unsigned
    reason: >
      structured.transpose_matmul: unsigned casts become signed.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.transpose_matmul | linalg.matmul mul"

  - id: truncating-store-v3i8
    reason: >
      AArch64 backend: a store of <3 x i64> truncated to <3 x i8> writes the
      wrong bytes.
    versions: ["22"]
    signatures:
      - "mismatch | llvm-backend"

  - id: unit-dims-pad-type
    reason: >
      linalg-fold-unit-extent-dims: a tensor.pad gets the wrong result type:
      invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | linalg-fold-unit-extent-dims | DropPadUnitDims | specified type 'tensor' does not match the inferred type 'tensor'"

  - id: unit-dims-strided-hang
    reason: >
      apply_patterns.linalg.fold_unit_extent_dims_via_slices: it never ends on a
      strided buffer of one element.
    versions: ["22"]
    signatures:
      - "timeout | transform.apply_patterns | compilation | stride"

  - id: unit-dims-window-map
    reason: >
      linalg-fold-unit-extent-dims: a window of one position becomes a plain
      access, though its operand is longer.
    versions: ["22"]
    signatures:
      - "invalid-ir | linalg-fold-unit-extent-dims | DropUnitDims | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _ | window-map"
      - "invalid-ir | transform.apply_patterns | DropUnitDims | 'linalg.generic' op inferred input/output operand #_ has shape's dimension #_ to be _, but found _ | window-map"
      - "memory-error | transform.apply_patterns | DropUnitDims | shape-mismatch | window-map"

  - id: vector-of-i1-packed
    reason: >
      convert-vector-to-llvm: a vector of i1 is moved as packed bits, though a
      memref holds a byte for each.
    versions: ["22"]
    signatures:
      - "mismatch | convert-vector-to-llvm"
      - "mismatch | convert-vector-to-llvm | arith.select"

  - id: vector-to-scf-in-mask
    reason: >
      convert-vector-to-scf: ops are put inside vector.mask: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | convert-vector-to-scf | lowering_n_d::PrepareTransferReadConversion | 'vector.mask' op expects only one operation to mask"
      - "invalid-ir | convert-vector-to-scf | lowering_n_d::PrepareTransferWriteConversion | 'vector.mask' op expects only one operation to mask"
      - "invalid-ir | convert-vector-to-scf | lowering_n_d_unrolled::UnrollTransferReadConversion | 'vector.mask' op expects only one operation to mask"
      - "invalid-ir | convert-vector-to-scf | lowering_n_d_unrolled::UnrollTransferWriteConversion | 'vector.mask' op expects only one operation to mask"

  - id: vectorize-dot-contraction
    reason: >
      structured.vectorize: with create_named_contraction, a linalg.dot gives an
      invalid vector.contract.
    versions: ["22"]
    signatures:
      - "invalid-ir | transform.structured.vectorize | 'vector.contract' op invalid accumulator/result vector shape"

  - id: vectorize-extract-stride
    reason: >
      structured.vectorize: a tensor.extract at twice the index is read as
      contiguous.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.vectorize | linalg.index tensor.extract"

  - id: vectorize-rank-reducing-insert
    reason: >
      structured.vectorize_children_and_apply_patterns: an insertion that adds a
      trailing unit dimension is vectorized wrongly.
    versions: ["22"]
    signatures:
      - "memory-error | transform.structured.vectorize_children_and_apply_patterns | VectorizationPattern | out-of-bounds-write"
      - "mismatch | transform.structured.vectorize_children_and_apply_patterns | VectorizationPattern"

  - id: vectorize-unsigned-contraction
    reason: >
      structured.vectorize: with create_named_contraction, unsigned casts become
      signed.
    versions: ["22"]
    signatures:
      - "mismatch | transform.structured.vectorize | linalg.batch_matmul mul"
      - "mismatch | transform.structured.vectorize | linalg.matmul mul"
