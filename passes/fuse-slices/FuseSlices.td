def FuseSlicesPass : Pass<"tilefuzz-fuse-slices"> {
  let summary = "Fuse producers and consumers through nested tensor slices";
  let description = [{
    Moves linalg ops on tensors into nests of `scf.for` and `scf.forall`, one
    level at a time from the outside in. Producers follow `extract_slice` ops
    and loop inits; consumers follow `insert_slice` ops and loop results. Each
    op stops at the last level that is provably legal.
  }];
  let options = [
    Option<"producers", "producers", "bool", /*default=*/"true",
           "Fuse the producers of slices and of loop inits">,
    Option<"consumers", "consumers", "bool", /*default=*/"true",
           "Fuse the consumers of loop results">,
    RemarksOption
  ];
  let dependentDialects = [
    "mlir::affine::AffineDialect", "mlir::arith::ArithDialect",
    "mlir::linalg::LinalgDialect", "mlir::scf::SCFDialect",
    "mlir::tensor::TensorDialect"
  ];
}
