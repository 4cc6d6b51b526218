// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'

// The tiled op adds the constant itself, so the slice must not.
// CHECK-LABEL: @window(
// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: tensor.extract_slice %arg0[%{{.*}}] [6] [1]
// CHECK: linalg.generic
func.func @window(%a: tensor<18xi32>, %out: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %p = linalg.generic {iterator_types = ["parallel"],
      indexing_maps = [affine_map<(i) -> (i * 2 + 3)>, affine_map<(i) -> (i)>]}
      ins(%a : tensor<18xi32>) outs(%out : tensor<8xi32>) {
  ^bb0(%x: i32, %unused: i32):
    linalg.yield %x : i32
  } -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}

// CHECK-LABEL: @reversed(
// CHECK: linalg.generic
// CHECK: scf.for
func.func @reversed(%a: tensor<8xi32>, %out: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{no slice of operand 0 matches the tile of loop 0}}
  %p = linalg.generic {iterator_types = ["parallel"],
      indexing_maps = [affine_map<(i) -> (7 - i)>, affine_map<(i) -> (i)>]}
      ins(%a : tensor<8xi32>) outs(%out : tensor<8xi32>) {
  ^bb0(%x: i32, %unused: i32):
    linalg.yield %x : i32
  } -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}

// CHECK-LABEL: @divided(
// CHECK: linalg.generic
// CHECK: scf.for
func.func @divided(%a: tensor<3xi32>, %out: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{no slice of operand 0 matches the tile of loop 0}}
  %p = linalg.generic {iterator_types = ["parallel"],
      indexing_maps = [affine_map<(i) -> (i floordiv 3)>, affine_map<(i) -> (i)>]}
      ins(%a : tensor<3xi32>) outs(%out : tensor<8xi32>) {
  ^bb0(%x: i32, %unused: i32):
    linalg.yield %x : i32
  } -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}
