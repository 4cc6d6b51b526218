// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'

// What a consumer needs from below the loop moves above it, if it can.

// CHECK-LABEL: @later(
// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: linalg.sub {{.*}} -> tensor<2xi32>
// CHECK: linalg.mul {{.*}} -> tensor<2xi32>
// CHECK-NOT: linalg.
func.func @later(%a: tensor<8xi32>, %out: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %x = tensor.extract_slice %a[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %x : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  %e = tensor.empty() : tensor<8xi32>
  %b = linalg.sub ins(%a, %out : tensor<8xi32>, tensor<8xi32>) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  %s = linalg.mul ins(%r, %b : tensor<8xi32>, tensor<8xi32>) outs(%e : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @from_result(
// CHECK: scf.yield
// CHECK: linalg.map
func.func @from_result(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %x = tensor.extract_slice %a[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %x : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  %last = tensor.extract %r[%c7] : tensor<8xi32>
  // expected-remark @below {{the op needs a value that comes from the finished loop}}
  %s = linalg.map ins(%r : tensor<8xi32>) outs(%dst : tensor<8xi32>) (%x: i32, %unused: i32) {
    %y = arith.subi %x, %last : i32
    linalg.yield %y : i32
  }
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @from_memory(
// CHECK: scf.yield
// CHECK: memref.load
// CHECK: linalg.map
func.func @from_memory(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>, %m: memref<i32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %x = tensor.extract_slice %a[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %x : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  %bias = memref.load %m[] : memref<i32>
  // expected-remark @below {{the op needs a memref.load that cannot move above the loop}}
  %s = linalg.map ins(%r : tensor<8xi32>) outs(%dst : tensor<8xi32>) (%x: i32, %unused: i32) {
    %y = arith.subi %x, %bias : i32
    linalg.yield %y : i32
  }
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @two_tiles(
// CHECK: scf.yield
// CHECK: linalg.generic
func.func @two_tiles(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %x = tensor.extract_slice %a[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %x : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  // expected-remark @below {{the op needs other tiles than one iteration computes}}
  %s = linalg.generic {iterator_types = ["parallel"], indexing_maps = [
      affine_map<(i) -> (i)>, affine_map<(i) -> (7 - i)>, affine_map<(i) -> (i)>]}
      ins(%r, %r : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) {
  ^bb0(%x: i32, %y: i32, %unused: i32):
    %d = arith.subi %x, %y : i32
    linalg.yield %d : i32
  } -> tensor<8xi32>
  return %s : tensor<8xi32>
}
