// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: not tilefuzz check %s --target host --load-pass-plugin %{faults} --pipeline 'builtin.module(func.func(fault-fuse-slices-consumer-cover))' | FileCheck %s --check-prefix=FAULT
// FAULT: mismatch
// RUN: mlir-opt %s --load-pass-plugin=%{faults} --pass-pipeline='builtin.module(func.func(fault-fuse-slices-consumer-cover))' | FileCheck %s --check-prefix=WRONG
// WRONG: @late_start(
// WRONG: linalg.mul {{.*}} -> tensor<2xi32>
// WRONG: @long_step(

// Each loop leaves some element to the fill.

// CHECK-LABEL: @late_start(
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: linalg.mul
func.func @late_start(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %seven = arith.constant 7 : i32
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c2 to %c8 step %c2 iter_args(%o = %p) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %x = tensor.extract_slice %a[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %x : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @long_step(
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: linalg.mul
func.func @long_step(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %seven = arith.constant 7 : i32
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c3 iter_args(%o = %p) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %x = tensor.extract_slice %a[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %x : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @no_remainder(
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: linalg.mul
func.func @no_remainder(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c6 = arith.constant 6 : index
  %seven = arith.constant 7 : i32
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c6 step %c3 iter_args(%o = %p) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [3] [1] : tensor<8xi32> to tensor<3xi32>
    %x = tensor.extract_slice %a[%i] [3] [1] : tensor<8xi32> to tensor<3xi32>
    %v = linalg.add ins(%t, %x : tensor<3xi32>, tensor<3xi32>) outs(%t : tensor<3xi32>) -> tensor<3xi32>
    %w = tensor.insert_slice %v into %o[%i] [3] [1] : tensor<3xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @short_stripes(
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: linalg.mul
func.func @short_stripes(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %seven = arith.constant 7 : i32
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%o = %p) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [3] [2] : tensor<8xi32> to tensor<3xi32>
    %x = tensor.extract_slice %a[%i] [3] [2] : tensor<8xi32> to tensor<3xi32>
    %v = linalg.add ins(%t, %x : tensor<3xi32>, tensor<3xi32>) outs(%t : tensor<3xi32>) -> tensor<3xi32>
    %w = tensor.insert_slice %v into %o[%i] [3] [2] : tensor<3xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}

// CHECK-LABEL: @half(
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: linalg.mul
func.func @half(%a: tensor<?xi32>, %out: tensor<?xi32>, %dst: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %seven = arith.constant 7 : i32
  %size = tensor.dim %a, %c0 : tensor<?xi32>
  %half = arith.divui %size, %c2 : index
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<?xi32>) -> tensor<?xi32>
  %r = scf.for %i = %c0 to %half step %c1 iter_args(%o = %p) -> (tensor<?xi32>) {
    %t = tensor.extract_slice %o[%i] [1] [1] : tensor<?xi32> to tensor<1xi32>
    %x = tensor.extract_slice %a[%i] [1] [1] : tensor<?xi32> to tensor<1xi32>
    %v = linalg.add ins(%t, %x : tensor<1xi32>, tensor<1xi32>) outs(%t : tensor<1xi32>) -> tensor<1xi32>
    %w = tensor.insert_slice %v into %o[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    scf.yield %w : tensor<?xi32>
  }
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %s = linalg.mul ins(%r, %a : tensor<?xi32>, tensor<?xi32>) outs(%dst : tensor<?xi32>) -> tensor<?xi32>
  return %s : tensor<?xi32>
}

// CHECK-LABEL: @zero_trips(
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: linalg.mul
func.func @zero_trips(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %seven = arith.constant 7 : i32
  // expected-remark @below {{the loop's tiles may}}
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c0 step %c2 iter_args(%o = %p) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %x = tensor.extract_slice %a[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %x : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  // expected-remark @below {{the loop's tiles may}}
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}
