def HoistAccumulators
    : Pass<"tilefuzz-hoist-accumulators", "::mlir::func::FuncOp"> {
  let summary = "Keep accumulators in registers across reduction loops";
  let description = [{
    Where each iteration of an `scf.for` reads a vector, updates it and writes
    it back to the same place, reads it once before the loop and writes it once
    after. The transfers may be masked and scalable, on memrefs or on tensors.
    A loop that may run zero times is guarded. Self copies are removed.
  }];
  let options = [MayAliasArgsOption, RemarksOption];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::scf::SCFDialect",
    "::mlir::vector::VectorDialect"
  ];
}
