// Guards against a defect: transform.apply_patterns (pattern
// LoadStoreLikeOpRewriter<mlir::vector::TransferWriteOp,
// &getTransferLikeOpSrcMemRef, &rebuildTransferWriteOp>) gives invalid IR.
//
// the IR fails the verifier: address-computation-in-mask.mlir:22:5:
// 'vector.mask' op expects only one operation to mask

// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects only one operation to mask
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<1x1xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<1x1xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c0, %c0 : vector<1x1xi1>
    vector.mask %0 { vector.transfer_write %cst, %arg0[%c1, %c0] : vector<1x1xf32>, memref<1x1xf32> } : vector<1x1xi1>
    return
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      apply_patterns to %arg1 {
        transform.apply_patterns.memref.extract_address_computations
      } : !transform.any_op
    }
    transform.yield 
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
