# The upstream defects that the default campaign meets. docs/known-issues.md
# describes the format; tests/regressions has an XFAIL test for each entry.
format: 2
issues:
  - id: sme-frame-vl-above-svl
    reason: >
      A locally streaming function with scalable stack slots overruns its frame
      when the SVE length exceeds the streaming length.
    versions: ["22"]
    step: llvm-backend
    workaround:
      backend-flags: ["-aarch64-split-sve-objects=false"]
    reproducer: reproducers/sme-frame-vl-above-svl.mlir

  - id: za-restore-link-register
    reason: >
      The call that restores ZA after a lazy save overwrites x30, but the
      register allocator keeps values there across it.
    versions: ["19", "20", "21", "22"]
    step: llvm-backend
    workaround:
      backend-flags: ["-reserve-regs-for-regalloc=LR"]
    reproducer: reproducers/za-restore-link-register.mlir

  - id: bufferize-insert-into-invariant
    reason: >
      A loop that inserts a slice into a tensor from outside the loop does so in
      place, so each trip sees what the trips before it inserted.
    versions: ["22"]
    steps: [bufferization]
    trigger: into-invariant
    cure: copy-in-each-trip
    reproducer: reproducers/bufferize-insert-into-invariant.mlir

  - id: fcvtxn-when-streaming
    reason: >
      A conversion of a 64-bit float or a wide integer to bf16 uses the scalar
      FCVTXN, which is illegal in streaming mode without FEAT_SME_FA64.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["illegal-when-streaming fcvtxn"]
    trigger: arith.truncf|arith.sitofp|arith.uitofp bf16
    cure: remove-op
    reproducer: reproducers/fcvtxn-when-streaming.mlir

  - id: dealloc-in-vector-mask
    reason: >
      Ownership-based deallocation puts a constant inside a vector.mask that
      holds a transfer on a memref.
    versions: ["22"]
    steps: [buffer-deallocation-pipeline, ownership-based-buffer-deallocation]
    symptoms: ["'vector.mask' op expects only one operation to mask"]
    trigger: transfer in-mask
    cure: mask-operand
    also:
      - steps:
          - buffer-deallocation-pipeline
          - ownership-based-buffer-deallocation
        symptoms: ["'vector.mask' op expects only one operation to mask"]
        trigger: in-mask on-buffers
        cure: remove-op
    reproducer: reproducers/dealloc-in-vector-mask.mlir

  - id: bufferize-returned-slice
    reason: >
      With identity layouts at function boundaries, a returned slice of dynamic
      size is cast to the identity layout, though its rows are further apart.
    versions: ["22"]
    steps: [bufferization]
    symptoms: [invalid-cast]
    trigger: returned-slice
    cure: copy-operands
    reproducer: reproducers/bufferize-returned-slice.mlir

  - id: masked-load-v8bf16
    link: https://github.com/llvm/llvm-project/pull/208744
    reason: A masked load of a fixed vector of bf16 cannot be selected with SVE.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["Cannot select masked_load"]
    trigger: vector.transfer_read|vector.maskedload bf16 !scalable
    cure: scalarize remove-op
    reproducer: reproducers/masked-load-v8bf16.mlir

  - id: masked-store-bf16
    reason: A masked store of a fixed vector of bf16 cannot be selected with SVE.
    versions: ["22"]
    steps: [llvm-backend]
    symptoms: ["Cannot select masked_store"]
    trigger: vector.transfer_write|vector.maskedstore bf16 !scalable
    cure: scalarize remove-op
    reproducer: reproducers/masked-store-bf16.mlir

  - id: subview-dropped-dims
    reason: >
      A pass crashes on a rank-reducing subview whose strides do not say which
      unit dimension it drops.
    versions: ["22"]
    symptoms: ["mlir::memref::SubViewOp::getDroppedDims"]
    trigger: memref.subview rank-reducing
    cure: remove-op
    also:
      - verdicts: [compiler-crash]
        symptoms: ["mlir::memref::SubViewOp::getDroppedDims"]
    reproducer: reproducers/subview-dropped-dims.mlir

  - id: bfsub-swaps-operands
    reason: >
      With SVE's arithmetic on bf16, the backend may swap the operands of a
      subtraction.
    versions: ["22"]
    steps: [convert-to-llvm, llvm-backend]
    verdicts: [mismatch]
    trigger: arith.subf bf16
    cure: plain-arithmetic
    reproducer: reproducers/bfsub-swaps-operands.mlir

  - id: streaming-load-bf16
    reason: >
      AArch64 backend: a load of a fixed vector of bf16 cannot be selected in
      streaming mode.
    versions: ["22"]
    steps: [llvm-backend]
    verdicts: [compiler-crash]
    symptoms: ["Cannot select load bf16"]
    reproducer: reproducers/streaming-load-bf16.mlir

  - id: integer-to-bf16-rounds-twice
    reason: >
      AArch64 backend: a scalable vector of wide integers becomes bf16 by way of
      f32, so it is rounded twice.
    versions: ["22"]
    steps: [convert-to-llvm, llvm-backend]
    verdicts: [mismatch]
    trigger: arith.sitofp|arith.uitofp bf16 i32|i64 scalable
    cure: remove-op
    reproducer: reproducers/integer-to-bf16-rounds-twice.mlir
