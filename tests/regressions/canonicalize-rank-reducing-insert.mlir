// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found tensor<?x1xi32>

// canonicalize casts the source to a type whose dynamic size is in the wrong
// place, so the cast fails for any size but 1.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: tensor<?x1xi32>
func.func @kernel(%part: tensor<1x?xi32>, %whole: tensor<1x?x1xi32>, %n: index) -> tensor<1x?x1xi32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.insert_slice %part into %whole[0, %c0, 0] [1, %n, 1] [1, 1, 1] : tensor<1x?xi32> into tensor<1x?x1xi32>
  return %0 : tensor<1x?x1xi32>
}
