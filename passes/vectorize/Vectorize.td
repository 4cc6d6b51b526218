def Vectorize : Pass<"tilefuzz-vectorize", "::mlir::func::FuncOp"> {
  let summary = "Tile linalg ops on buffers to vectors and outer products";
  let description = [{
    Turns a contraction into masked outer products of the size of one or more
    ZA tiles, and what SME cannot express into masked 1-D vectors. An op that
    fits neither form stays as it is. The accumulator's read and write stay in
    the reduction loop, for `tilefuzz-hoist-accumulators` to move.
  }];
  let options = [
    Option<"tileRows", "tile-rows", "unsigned", /*default=*/"1",
           "ZA tiles in a column of the accumulator: 1, 2 or 4">,
    Option<"tileColumns", "tile-columns", "unsigned", /*default=*/"1",
           "ZA tiles in a row of the accumulator: 1, 2 or 4">,
    Option<"scalable", "scalable", "bool", /*default=*/"true",
           "Use scalable vectors; fixed-size ones run on any target">,
    MayAliasArgsOption,
    RemarksOption
  ];
  let dependentDialects = [
    "::mlir::arith::ArithDialect",
    "::mlir::memref::MemRefDialect", "::mlir::scf::SCFDialect",
    "::mlir::tensor::TensorDialect", "::mlir::vector::VectorDialect"
  ];
}
