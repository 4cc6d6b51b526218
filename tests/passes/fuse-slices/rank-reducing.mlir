// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'

// Ops lose the loop that a slice drops, and so can follow the next slice. The
// producer has two results, reads its inits and uses linalg.index.
// CHECK-NOT: linalg.
// CHECK: scf.forall (%[[I:.*]]) in
// CHECK-NOT: linalg.
// CHECK: scf.for %[[J:.*]] = %c0
// CHECK: linalg.generic
// CHECK: %[[INDEX:.*]] = linalg.index 0
// CHECK: %[[COLUMN:.*]] = arith.addi %[[INDEX]], %[[J]]
// CHECK: arith.subi %[[I]], %[[COLUMN]]
// CHECK: linalg.add
// CHECK: linalg.generic {{.*}} outs(%{{.*}} : tensor<2xi32>)
// CHECK: scf.yield
// CHECK-NOT: linalg.
#id = affine_map<(i, j) -> (i, j)>
func.func @kernel(%a: tensor<4x6xi32>, %b: tensor<4x6xi32>, %dst: tensor<6x4xi32>) -> tensor<6x4xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %p:2 = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}
      outs(%a, %b : tensor<4x6xi32>, tensor<4x6xi32>) {
  ^bb0(%x: i32, %y: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %d = arith.subi %i, %j : index
    %e = arith.index_cast %d : index to i32
    %f = arith.addi %e, %y : i32
    %g = arith.muli %e, %x : i32
    linalg.yield %f, %g : i32, i32
  } -> (tensor<4x6xi32>, tensor<4x6xi32>)
  %r = scf.forall (%i) in (4) shared_outs(%o = %p#0) -> (tensor<4x6xi32>) {
    %t = tensor.extract_slice %o[%i, 0] [1, 6] [1, 1] : tensor<4x6xi32> to tensor<6xi32>
    %x = tensor.extract_slice %p#1[%i, 0] [1, 6] [1, 1] : tensor<4x6xi32> to tensor<6xi32>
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
  %s = linalg.transpose ins(%r : tensor<4x6xi32>) outs(%dst : tensor<6x4xi32>) permutation = [1, 0]
  return %s : tensor<6x4xi32>
}
