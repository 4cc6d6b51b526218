// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'

// The last slice is out of bounds, and nothing reads it. A tile in its place
// would be computed all the same.

// CHECK-LABEL: @guarded(
// CHECK: linalg.add {{.*}} -> tensor<8xi32>
// CHECK: scf.for
// CHECK-NOT: linalg.add
func.func @guarded(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %c10 = arith.constant 10 : index
  // expected-remark @below {{a condition may be what keeps the slice within bounds}}
  %p = linalg.add ins(%a, %a : tensor<8xi32>, tensor<8xi32>) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c10 step %c2 iter_args(%o = %dst) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %p[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %fits = arith.cmpi slt, %i, %c8 : index
    %next = scf.if %fits -> tensor<8xi32> {
      %w = tensor.insert_slice %t into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
      scf.yield %w : tensor<8xi32>
    } else {
      scf.yield %o : tensor<8xi32>
    }
    scf.yield %next : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}
