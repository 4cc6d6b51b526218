def HoistBuffers : Pass<"tilefuzz-hoist-buffers"> {
  let summary = "Hoist allocations and their frees out of sequential loops";
  let description = [{
    Moves each buffer that does not escape up to its function, or to the nearest
    parallel loop. A bounded dynamic size gets a static bounding box, and a
    loop-invariant one goes as far as its operands allow.
  }];
  let options = [
    Option<"alignment", "alignment", "int64_t", /*default=*/"128",
           "The least alignment of local buffers, in bytes; 0 sets none">,
    RemarksOption
  ];
  let dependentDialects = [
    "mlir::arith::ArithDialect", "mlir::memref::MemRefDialect"
  ];
}
