// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'

// Tilings that are disjoint and cover the tensor, in other forms than stock
// tiling gives.

// CHECK-LABEL: @ragged(
// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: linalg.fill
// CHECK: linalg.mul
// CHECK: scf.yield
// CHECK-NOT: linalg.
func.func @ragged(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %seven = arith.constant 7 : i32
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c3 iter_args(%o = %p) -> (tensor<8xi32>) {
    %left = arith.subi %c8, %i : index
    %n = arith.minsi %left, %c3 : index
    %t = tensor.extract_slice %o[%i] [%n] [1] : tensor<8xi32> to tensor<?xi32>
    %x = tensor.extract_slice %a[%i] [%n] [1] : tensor<8xi32> to tensor<?xi32>
    %v = linalg.add ins(%t, %x : tensor<?xi32>, tensor<?xi32>) outs(%t : tensor<?xi32>) -> tensor<?xi32>
    %w = tensor.insert_slice %v into %o[%i] [%n] [1] : tensor<?xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @reversed(
// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: linalg.fill
// CHECK: linalg.mul
// CHECK: scf.yield
// CHECK-NOT: linalg.
func.func @reversed(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %c8 = arith.constant 8 : index
  %seven = arith.constant 7 : i32
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %p) -> (tensor<8xi32>) {
    %j = arith.subi %c6, %i : index
    %t = tensor.extract_slice %o[%j] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %x = tensor.extract_slice %a[%j] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %x : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%j] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @interleaved(
// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: linalg.fill
// CHECK: linalg.mul
// CHECK: scf.yield
// CHECK-NOT: linalg.
func.func @interleaved(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %seven = arith.constant 7 : i32
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%o = %p) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [4] [2] : tensor<8xi32> to tensor<4xi32>
    %x = tensor.extract_slice %a[%i] [4] [2] : tensor<8xi32> to tensor<4xi32>
    %v = linalg.add ins(%t, %x : tensor<4xi32>, tensor<4xi32>) outs(%t : tensor<4xi32>) -> tensor<4xi32>
    %w = tensor.insert_slice %v into %o[%i] [4] [2] : tensor<4xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}

// Only the consumer says that %a and %out are equally long.
// CHECK-LABEL: @dynamic_step(
// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: linalg.fill
// CHECK: linalg.mul
// CHECK: scf.yield
// CHECK-NOT: linalg.
func.func @dynamic_step(%a: tensor<?xi32>, %out: tensor<?xi32>, %dst: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7 : i32
  %size = tensor.dim %a, %c0 : tensor<?xi32>
  %third = arith.divui %size, %c3 : index
  %step = arith.addi %third, %c1 : index
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<?xi32>) -> tensor<?xi32>
  %r = scf.for %i = %c0 to %size step %step iter_args(%o = %p) -> (tensor<?xi32>) {
    %left = arith.subi %size, %i : index
    %n = arith.minsi %left, %step : index
    %t = tensor.extract_slice %o[%i] [%n] [1] : tensor<?xi32> to tensor<?xi32>
    %x = tensor.extract_slice %a[%i] [%n] [1] : tensor<?xi32> to tensor<?xi32>
    %v = linalg.add ins(%t, %x : tensor<?xi32>, tensor<?xi32>) outs(%t : tensor<?xi32>) -> tensor<?xi32>
    %w = tensor.insert_slice %v into %o[%i] [%n] [1] : tensor<?xi32> into tensor<?xi32>
    scf.yield %w : tensor<?xi32>
  }
  %s = linalg.mul ins(%r, %a : tensor<?xi32>, tensor<?xi32>) outs(%dst : tensor<?xi32>) -> tensor<?xi32>
  return %s : tensor<?xi32>
}
