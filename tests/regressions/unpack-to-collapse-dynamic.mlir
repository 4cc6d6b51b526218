// RUN: mlir-opt %s -test-linalg-transform-patterns=test-simplify-pack-unpack-patterns | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found tensor.collapse_shape

// test-linalg-transform-patterns gives wrong values: result 0 has the shape 2,
// expected 0.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]:
// CHECK-NOT: tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?x2xf32> into tensor<?xf32>
func.func @kernel(%arg0: tensor<?x2xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.empty(%c0) : tensor<?xf32>
  %unpack = linalg.unpack %arg0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<?x2xf32> -> tensor<?xf32>
  return %unpack : tensor<?xf32>
}
