// Guards against a defect: transform.structured.fuse_into_containing_op gives
// invalid IR.
//
// the IR fails the verifier: tile-constant-map.mlir:22:10: 'linalg.generic' op
// inferred input/output operand #0 has shape's dimension #0 to be greater than
// or equal to 5, but found 1

// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 5, but foun
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1) -> (4, d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1x?xf32>) -> tensor<1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1x?xf32>) outs(%arg0 : tensor<1x1xi32>) attrs =  {target1} {
    ^bb0(%in: f32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<1x1xi32>
    %extracted_slice = tensor.extract_slice %0[%c0, 0] [1, 1] [1, 1] : tensor<1x1xi32> to tensor<1xi32>
    return %extracted_slice : tensor<1xi32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %0 into %arg1 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
