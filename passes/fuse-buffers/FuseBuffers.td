def FuseBuffers : Pass<"tilefuzz-fuse-buffers"> {
  let summary = "Tile and fuse sequences of linalg ops on memrefs";
  let description = [{
    Finds the parallel loops that a sequence of linalg ops can share, tiles the
    last op on them, moves the others into those loops, and then tiles the last
    op's remaining loops.
  }];
  let options = [
    ListOption<"tileSizes", "tile-sizes", "int64_t",
               "Tile sizes for the last op's loops; 0 leaves a loop untiled "
               "(default: 32 for each parallel loop)">,
    Option<"loopType", "loop-type", "std::string", /*default=*/"\"parallel\"",
           "The loops to create: 'parallel' or 'for'">,
    Option<"recompute", "recompute", "bool", /*default=*/"false",
           "Tile an op even if its producers can share none of its loops, so "
           "that tilefuzz-promote-views can recompute them there">,
    MayAliasArgsOption,
    RemarksOption
  ];
  let dependentDialects = [
    "mlir::affine::AffineDialect", "mlir::arith::ArithDialect",
    "mlir::linalg::LinalgDialect", "mlir::memref::MemRefDialect",
    "mlir::scf::SCFDialect"
  ];
}
