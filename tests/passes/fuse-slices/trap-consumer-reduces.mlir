// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: not tilefuzz check %s --target host --load-pass-plugin %{faults} --pipeline 'builtin.module(func.func(fault-fuse-slices-consumer-reduction))' | FileCheck %s --check-prefix=FAULT
// FAULT: race
// RUN: mlir-opt %s --load-pass-plugin=%{faults} --pass-pipeline='builtin.module(func.func(fault-fuse-slices-consumer-reduction))' | FileCheck %s --check-prefix=WRONG
// WRONG: @columns(
// WRONG-NOT: linalg.reduce
// WRONG: linalg.generic
// WRONG: scf.forall.in_parallel

// The sum needs whole rows: it enters the loop over rows, and stops there.
// CHECK: scf.forall
// CHECK: scf.yield
// CHECK: linalg.generic {{.*}} ins(%{{.*}} : tensor<6xi32>) outs(%{{.*}} : tensor<i32>)
// CHECK: scf.forall.in_parallel
// CHECK-NOT: linalg.
func.func @rows(%a: tensor<4x6xi32>, %out: tensor<4x6xi32>, %dst: tensor<4xi32>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %r = scf.forall (%i) in (4) shared_outs(%o = %out) -> (tensor<4x6xi32>) {
    %t = tensor.extract_slice %o[%i, 0] [1, 6] [1, 1] : tensor<4x6xi32> to tensor<6xi32>
    %x = tensor.extract_slice %a[%i, 0] [1, 6] [1, 1] : tensor<4x6xi32> to tensor<6xi32>
    %row = scf.for %j = %c0 to %c6 step %c2 iter_args(%q = %t) -> (tensor<6xi32>) {
      %u = tensor.extract_slice %q[%j] [2] [1] : tensor<6xi32> to tensor<2xi32>
      %y = tensor.extract_slice %x[%j] [2] [1] : tensor<6xi32> to tensor<2xi32>
      %v = linalg.add ins(%u, %y : tensor<2xi32>, tensor<2xi32>) outs(%u : tensor<2xi32>) -> tensor<2xi32>
      %w = tensor.insert_slice %v into %q[%j] [2] [1] : tensor<2xi32> into tensor<6xi32>
      scf.yield %w : tensor<6xi32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %o[%i, 0] [1, 6] [1, 1] : tensor<6xi32> into tensor<4x6xi32>
    }
  }
  // expected-remark @below {{the tile splits loop 0, which the op reduces}}
  %s = linalg.reduce { arith.addi } ins(%r : tensor<4x6xi32>) outs(%dst : tensor<4xi32>) dimensions = [1]
  return %s : tensor<4xi32>
}

// CHECK-LABEL: @columns(
// CHECK: scf.forall.in_parallel
// CHECK: linalg.reduce
func.func @columns(%a: tensor<4x6xi32>, %out: tensor<4x6xi32>, %dst: tensor<6xi32>) -> tensor<6xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %r = scf.forall (%i) in (4) shared_outs(%o = %out) -> (tensor<4x6xi32>) {
    %t = tensor.extract_slice %o[%i, 0] [1, 6] [1, 1] : tensor<4x6xi32> to tensor<6xi32>
    %x = tensor.extract_slice %a[%i, 0] [1, 6] [1, 1] : tensor<4x6xi32> to tensor<6xi32>
    %row = scf.for %j = %c0 to %c6 step %c2 iter_args(%q = %t) -> (tensor<6xi32>) {
      %u = tensor.extract_slice %q[%j] [2] [1] : tensor<6xi32> to tensor<2xi32>
      %y = tensor.extract_slice %x[%j] [2] [1] : tensor<6xi32> to tensor<2xi32>
      %v = linalg.add ins(%u, %y : tensor<2xi32>, tensor<2xi32>) outs(%u : tensor<2xi32>) -> tensor<2xi32>
      %w = tensor.insert_slice %v into %q[%j] [2] [1] : tensor<2xi32> into tensor<6xi32>
      scf.yield %w : tensor<6xi32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %o[%i, 0] [1, 6] [1, 1] : tensor<6xi32> into tensor<4x6xi32>
    }
  }
  // expected-remark @below {{the tile splits loop 0, which the op reduces}}
  %s = linalg.reduce { arith.addi } ins(%r : tensor<4x6xi32>) outs(%dst : tensor<6xi32>) dimensions = [0]
  return %s : tensor<6xi32>
}
