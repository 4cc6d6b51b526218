// LLVM's test passes and test transform ops run in tilefuzz's own process.
// RUN: tilefuzz check %s --target host --keep %t.script | FileCheck %s
// RUN: cat %t.script/*transform-interpreter.mlir | FileCheck %s --check-prefix=TILED
// RUN: tilefuzz check %s --target host --pipeline test-linalg-decompose-ops | FileCheck %s
// CHECK: @negate: pass
// TILED: scf.for

func.func @negate(%x: tensor<7xf32>) -> tensor<7xf32> {
  %r = linalg.negf ins(%x : tensor<7xf32>) outs(%x : tensor<7xf32>) -> tensor<7xf32>
  return %r : tensor<7xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.negf"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.test.fuse_and_yield %op [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
