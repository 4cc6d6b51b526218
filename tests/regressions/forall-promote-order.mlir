// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected return

// The results of a loop of one trip come in the order of its insertions.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[X:[^:]+]]: tensor<1xi32>, %[[Y:[^:]+]]:
// CHECK: return %[[X]], %[[Y]]
func.func @kernel(%x: tensor<1xi32>, %y: tensor<1xi32>, %init: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
  %0:2 = scf.forall (%i) in (1) shared_outs(%first = %init, %second = %init) -> (tensor<1xi32>, tensor<1xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %second[0] [1] [1] : tensor<1xi32> into tensor<1xi32>
      tensor.parallel_insert_slice %x into %first[0] [1] [1] : tensor<1xi32> into tensor<1xi32>
    }
  }
  return %0#0, %0#1 : tensor<1xi32>, tensor<1xi32>
}
