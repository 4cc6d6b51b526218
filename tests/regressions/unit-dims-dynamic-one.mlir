// RUN: mlir-opt %s -linalg-fold-unit-extent-dims -mlir-print-local-scope \
// RUN:   | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// linalg-fold-unit-extent-dims introduces a memory error: 'tensor.expand_shape'
// at sizes [1, 2] cannot be reshaped to [0, 1, 2]. The WRONG lines are the code
// that comes out now.
// WRONG: func.func @kernel(%arg0: tensor<1x1x2xi32>, %arg1: tensor<?x1x2xi32>) -> tensor<?x1x2xi32> {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1, 2]] : tensor<1x1x2xi32> into tensor<2xi32>
// WRONG-NEXT: %collapsed_0 = tensor.collapse_shape %arg1 {{\[\[}}0, 1], [2]] : tensor<?x1x2xi32> into tensor<?x2xi32>
// WRONG-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (0, d0)>], iterator_types = ["parallel"]} ins(%collapsed : tensor<2xi32>) outs(%collapsed_0 : tensor<?x2xi32>) {
// WRONG-NEXT: ^bb0(%in: i32, %out: i32):
// WRONG-NEXT: linalg.yield %in : i32
// WRONG-NEXT: } -> tensor<?x2xi32>
// WRONG-NEXT: %expanded = tensor.expand_shape %0 {{\[\[}}0, 1], [2]] output_shape [%c0, 1, 2] : tensor<?x2xi32> into tensor<?x1x2xi32>
// WRONG-NEXT: return %expanded : tensor<?x1x2xi32>
// WRONG-NEXT: }
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<1x1x2xi32>, %arg1: tensor<?x1x2xi32>) -> tensor<?x1x2xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1x2xi32>) outs(%arg1 : tensor<?x1x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<?x1x2xi32>
  return %0 : tensor<?x1x2xi32>
}
