def PromoteViews : Pass<"tilefuzz-promote-views"> {
  let summary = "Move fused views into tile-sized buffers";
  let description = [{
    Gives each view that passes from a producer to its consumers inside a loop a
    buffer of its own, with only the copies that are needed, and drops full-size
    intermediates that become dead.
  }];
  let options = [
    Option<"memorySpace", "memory-space", "std::string", /*default=*/"",
           "The memory space of the new buffers: an integer or 'workgroup'">,
    Option<"recompute", "recompute", "bool", /*default=*/"false",
           "Fuse producers into loops that they do not share, by recomputing "
           "their tiles in private buffers">,
    MayAliasArgsOption,
    RemarksOption
  ];
  let dependentDialects = [
    "mlir::affine::AffineDialect", "mlir::arith::ArithDialect",
    "mlir::gpu::GPUDialect", "mlir::linalg::LinalgDialect",
    "mlir::memref::MemRefDialect"
  ];
}
