// Guards against a defect: transform.structured.convert_conv2d_to_img2col gives
// invalid IR.
//
// the IR fails the verifier: img2col-depthwise.mlir:18:10:
// 'linalg.batch_matvec' op inferred input/output operand #1 has shape's
// dimension #0 to be 4, but found 2

// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.batch_matvec' op inferred input/output operand #1 has shape's dimension #0 to be 4, but found 2
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<2x2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>, target0} ins(%arg0, %arg1 : tensor<2x2x2x2xf32>, tensor<2x2x2xf32>) outs(%arg2 : tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32>
    return %0 : tensor<2x1x1x2xf32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
