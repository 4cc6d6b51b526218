// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ins(

// The sum is made to read the filled tensor through its init, in a body that is
// not printed. By its name, the op then adds an empty tensor.
// CHECK-LABEL: func @kernel(
// CHECK: %[[ONES:.*]] = linalg.fill
// CHECK: ins(%{{.*}}, %[[ONES]] :
func.func @kernel(%x: tensor<2xf32>) -> tensor<2xf32> {
  %one = arith.constant 1.0 : f32
  %empty = tensor.empty() : tensor<2xf32>
  %ones = linalg.fill ins(%one : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %sum = linalg.add ins(%x, %ones : tensor<2xf32>, tensor<2xf32>) outs(%x : tensor<2xf32>) -> tensor<2xf32>
  return %sum : tensor<2xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.structured.eliminate_empty_tensors %root : !transform.any_op
    transform.yield
  }
}
