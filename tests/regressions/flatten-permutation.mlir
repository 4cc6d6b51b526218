// Guards against a defect: transform.structured.flatten_elementwise gives
// invalid IR.
//
// the IR fails the verifier: flatten-permutation.mlir:19:10: 'linalg.generic'
// op expected operand #0 rank (0) to match the result rank of indexing_map (1)

// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op expected operand #0 rank (0) to match the result rank of indexing_map (1)
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
module {
  func.func @kernel(%arg0: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<1x1x1xi32>) attrs =  {target0} {
    ^bb0(%out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<1x1x1xi32>
    return %0 : tensor<1x1x1xi32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
