// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops' \
// RUN:   -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf=full-unroll -expand-strided-metadata \
// RUN:   -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1 ), got ( 0 )

// convert-vector-to-llvm: a vector of i1 is moved as packed bits, though a
// memref holds a byte for each.
func.func @kernel(%arg0: tensor<1x2xi1>) -> tensor<1x2xi1> {
  %true = arith.constant true
  %0 = linalg.fill ins(%true : i1) outs(%arg0 : tensor<1x2xi1>) -> tensor<1x2xi1>
  return %0 : tensor<1x2xi1>
}
func.func @main() {
  %cst = arith.constant dense<[[true, false]]> : tensor<1x2xi1>
  %0 = call @kernel(%cst) : (tensor<1x2xi1>) -> tensor<1x2xi1>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %false = arith.constant false
  %1 = vector.transfer_read %0[%c0, %c1], %false {in_bounds = [true]} : tensor<1x2xi1>, vector<1xi1>
  // CHECK: ( 1 )
  vector.print %1 : vector<1xi1>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.fill"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 : !transform.any_op
    transform.yield
  }
}
