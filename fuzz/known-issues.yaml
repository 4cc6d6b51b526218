# The upstream defects that the default campaign meets. docs/triage.md describes
# the format; tests/regressions has an XFAIL test for each entry.
format: 1
issues:
  - id: sme-frame-vl-above-svl
    reason: >
      A locally streaming function with scalable stack slots overruns its frame
      when the SVE length exceeds the streaming length.
    versions: ["22"]
    step: llvm-backend
    workaround:
      backend-flags: ["-aarch64-split-sve-objects=false"]

  - id: bufferize-insert-into-invariant
    reason: >
      A loop that inserts a slice into a tensor from outside the loop does so in
      place, so each trip sees what the trips before it inserted.
    versions: ["22"]
    step: one-shot-bufferize
    signature: "mismatch | one-shot-bufferize | insert-into-invariant loop"

  - id: fcvtxn-when-streaming
    reason: >
      A conversion of a 64-bit float or a wide integer to bf16 uses the scalar
      FCVTXN, which is illegal in streaming mode without FEAT_SME_FA64.
    versions: ["22"]
    signature: "runtime-crash | llvm-backend | illegal-when-streaming fcvtxn"

  - id: dealloc-in-vector-mask
    reason: >
      Ownership-based deallocation puts a constant inside a vector.mask that
      holds a transfer on a memref.
    versions: ["22"]
    signature: "invalid-ir | buffer-deallocation-pipeline | 'vector.mask' op expects only one operation to mask"

  - id: bufferize-returned-slice
    reason: >
      With identity layouts at function boundaries, a returned slice of dynamic
      size is cast to the identity layout, though its rows are further apart.
    versions: ["22"]
    step: one-shot-bufferize
    signatures:
      - "memory-error | one-shot-bufferize | invalid-cast | returned-slice"
      - "memory-error | one-shot-bufferize | invalid-cast | returned-slice stride"

  - id: masked-load-v8bf16
    link: https://github.com/llvm/llvm-project/pull/208744
    reason: A masked load of a fixed vector of bf16 cannot be selected with SVE.
    versions: ["22"]
    signature: "compiler-crash | llvm-backend | Cannot select masked_load bf16 | llvm::SelectionDAGISel::SelectCodeCommon | llvm::SelectionDAGISel::DoInstructionSelection | llvm::SelectionDAGISel::CodeGenAndEmitDAG"

  - id: masked-store-bf16
    reason: A masked store of a fixed vector of bf16 cannot be selected with SVE.
    versions: ["22"]
    signature: "compiler-crash | llvm-backend | Cannot select masked_store bf16 | llvm::SelectionDAGISel::SelectCodeCommon | llvm::SelectionDAGISel::DoInstructionSelection | llvm::SelectionDAGISel::CodeGenAndEmitDAG"

  - id: subview-dropped-dims
    reason: >
      A pass crashes on a rank-reducing subview whose strides do not say which
      unit dimension it drops.
    versions: ["22"]
    signatures:
      - "compiler-crash | buffer-deallocation-pipeline | memory-fault | mlir::memref::SubViewOp::getDroppedDims | mlir::memref::DimOp::fold | mlir::Operation::fold"
      - "compiler-crash | convert-linalg-to-affine-loops | LinalgRewritePattern<mlir::affine::AffineForOp> | memory-fault | mlir::memref::SubViewOp::getDroppedDims | mlir::memref::DimOp::fold | mlir::Operation::fold"
      - "compiler-crash | convert-linalg-to-loops | memory-fault | mlir::memref::SubViewOp::getDroppedDims | mlir::memref::DimOp::fold | mlir::Operation::fold"
      - "compiler-crash | convert-linalg-to-loops | LinalgRewritePattern<mlir::scf::ForOp> | memory-fault | mlir::memref::SubViewOp::getDroppedDims | mlir::memref::DimOp::fold | mlir::Operation::fold"
      - "compiler-crash | convert-linalg-to-parallel-loops | LinalgRewritePattern<mlir::scf::ParallelOp> | memory-fault | mlir::memref::SubViewOp::getDroppedDims | mlir::memref::DimOp::fold | mlir::Operation::fold"
      - "compiler-crash | expand-strided-metadata | ExtractStridedMetadataOpSubviewFolder | memory-fault | mlir::memref::SubViewOp::getDroppedDims"
      - "compiler-crash | expand-strided-metadata | SubviewFolder | memory-fault | mlir::memref::SubViewOp::getDroppedDims"
      - "compiler-crash | transform.structured.tile_using_for | memory-fault | mlir::memref::SubViewOp::getDroppedDims | mlir::memref::DimOp::fold | mlir::Operation::fold"
      - "compiler-crash | transform.structured.tile_using_forall | memory-fault | mlir::memref::SubViewOp::getDroppedDims | mlir::memref::DimOp::fold | mlir::Operation::fold"
