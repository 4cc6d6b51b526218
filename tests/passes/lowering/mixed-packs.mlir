// RUN: tilefuzz check %s --known none --target host \
// RUN:   --pipeline 'func.func(linalg-fold-unit-extent-dims)' | FileCheck %s

// The packed type leaves open a size that the plain one gives.

// CHECK: @pack: pass{{$}}
func.func @pack(%plain: tensor<?x4xf32>) -> tensor<?x?x4x2xf32> {
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  %empty = tensor.empty(%c1, %c1) : tensor<?x?x4x2xf32>
  %packed = linalg.pack %plain padding_value(%one : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 2]
      into %empty : tensor<?x4xf32> -> tensor<?x?x4x2xf32>
  return %packed : tensor<?x?x4x2xf32>
}
