# Entries as release 0.1.0 shipped them.
format: 1
issues:
  - id: bubble-up-rank-zero
    reason: >
      apply_patterns.tensor.bubble_up_extract_slice: a tensor of rank 0 is
      expanded to a dynamic size, which bufferizes to invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | one-shot-bufferize | 'memref.expand_shape' op rank _ memrefs can only be extended/collapsed with/from ones"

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

  - id: cast-in-vector-mask
    reason: >
      canonicalize: a tensor.cast is put inside vector.mask: invalid IR.
    versions: ["22"]
    signatures:
      - "invalid-ir | canonicalize | FoldTensorCastProducerOp | 'vector.mask' op expects only one operation to mask"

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

  - id: fuse-elementwise-reads-init
    reason: >
      linalg-fuse-elementwise-ops: a producer that reads its init is fused
      without it.
    versions: ["22"]
    signatures:
      - "mismatch | linalg-fuse-elementwise-ops | FuseElementwiseOps"

  - id: masked-store-i1
    reason: >
      AArch64 backend: a masked store of a vector of i1 cannot be selected with
      SVE.
    versions: ["22"]
    signatures:
      - "compiler-crash | llvm-backend | Cannot select masked_store i1 | llvm::SelectionDAGISel::SelectCodeCommon | llvm::SelectionDAGISel::DoInstructionSelection | llvm::SelectionDAGISel::CodeGenAndEmitDAG"

  - id: specialize-unsigned-casts
    reason: >
      linalg-specialize-generic-ops: unsigned extensions become signed when the
      op becomes a matmul.
    versions: ["22"]
    signatures:
      - "mismatch | linalg-specialize-generic-ops | mlir::linalg::LinalgSpecializationPattern | mul"
      - "mismatch | transform.structured.specialize | mul"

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
