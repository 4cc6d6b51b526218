// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s

// Producers that stay where they are.

// CHECK-LABEL: @invariant(
// CHECK: linalg.mul
// CHECK: scf.for
func.func @invariant(%a: tensor<8xi32>, %out: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{every iteration would compute the same tile}}
  %p = linalg.mul ins(%a, %a : tensor<8xi32>, tensor<8xi32>) outs(%a : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[4] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}

// CHECK-LABEL: @effects(
// CHECK: linalg.map
// CHECK: scf.for
func.func @effects(%a: tensor<8xi32>, %out: tensor<8xi32>, %m: memref<i32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %seven = arith.constant 7 : i32
  // expected-remark @below {{the op's body has side effects}}
  %p = linalg.map ins(%a : tensor<8xi32>) outs(%a : tensor<8xi32>) (%x: i32, %unused: i32) {
    %y = memref.load %m[] : memref<i32>
    linalg.yield %y : i32
  }
  memref.store %seven, %m[] : memref<i32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}

// CHECK-LABEL: @other_region(
// CHECK: linalg.mul
// CHECK: scf.execute_region
func.func @other_region(%a: tensor<8xi32>) -> tensor<2xi32> {
  // expected-remark @below {{the slice is inside scf.execute_region}}
  %p = linalg.mul ins(%a, %a : tensor<8xi32>, tensor<8xi32>) outs(%a : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.execute_region -> tensor<2xi32> {
    %t = tensor.extract_slice %p[0] [2] [1] : tensor<8xi32> to tensor<2xi32>
    scf.yield %t : tensor<2xi32>
  }
  return %r : tensor<2xi32>
}

// In an unreachable block, a value may depend on itself.
// CHECK-LABEL: @unreachable(
// CHECK: linalg.mul
// CHECK: scf.for
func.func @unreachable(%out: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  return %out : tensor<8xi32>
^dead:
  %p = linalg.mul ins(%p, %p : tensor<8xi32>, tensor<8xi32>) outs(%p : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}
