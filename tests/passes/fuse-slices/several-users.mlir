// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'

// A producer that is needed in full stays, beside its tile.
// CHECK-LABEL: @returned(
// CHECK: linalg.mul {{.*}} -> tensor<8xi32>
// CHECK: scf.for
// CHECK: linalg.mul {{.*}} -> tensor<2xi32>
func.func @returned(%a: tensor<8xi32>, %out: tensor<8xi32>) -> (tensor<8xi32>, tensor<8xi32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %p = linalg.mul ins(%a, %a : tensor<8xi32>, tensor<8xi32>) outs(%a : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  return %r, %p : tensor<8xi32>, tensor<8xi32>
}

// Both paths to the mul share one tile of it.
// CHECK-LABEL: @diamond(
// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: linalg.mul
// CHECK-NOT: linalg.mul
// CHECK: return
func.func @diamond(%a: tensor<8xi32>, %out: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %e = tensor.empty() : tensor<8xi32>
  %top = linalg.mul ins(%a, %a : tensor<8xi32>, tensor<8xi32>) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  %left = linalg.add ins(%top, %a : tensor<8xi32>, tensor<8xi32>) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  %right = linalg.sub ins(%top, %a : tensor<8xi32>, tensor<8xi32>) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  %p = linalg.max ins(%left, %right : tensor<8xi32>, tensor<8xi32>) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}

// Asking for its size does not keep a producer alive.
// CHECK-LABEL: @sized(
// CHECK-NOT: linalg.
// CHECK: tensor.dim %arg0
// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: linalg.mul
func.func @sized(%b: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = linalg.mul ins(%b, %b : tensor<?xi32>, tensor<?xi32>) outs(%b : tensor<?xi32>) -> tensor<?xi32>
  %size = tensor.dim %a, %c0 : tensor<?xi32>
  %r = scf.for %i = %c0 to %size step %c1 iter_args(%o = %b) -> (tensor<?xi32>) {
    %t = tensor.extract_slice %o[%i] [1] [1] : tensor<?xi32> to tensor<1xi32>
    %x = tensor.extract_slice %a[%i] [1] [1] : tensor<?xi32> to tensor<1xi32>
    %v = linalg.add ins(%t, %x : tensor<1xi32>, tensor<1xi32>) outs(%t : tensor<1xi32>) -> tensor<1xi32>
    %w = tensor.insert_slice %v into %o[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    scf.yield %w : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
