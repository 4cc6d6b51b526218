// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: not tilefuzz check %s --target host --load-pass-plugin %{faults} --pipeline 'builtin.module(func.func(fault-fuse-slices-consumer-tiles))' | FileCheck %s --check-prefix=FAULT
// FAULT: mismatch
// RUN: mlir-opt %s --load-pass-plugin=%{faults} --pass-pipeline='builtin.module(func.func(fault-fuse-slices-consumer-tiles))' | FileCheck %s --check-prefix=WRONG
// WRONG: linalg.matmul {{.*}} -> tensor<2x2xi32>

// Row i of the product needs every row of %r, not only the current tile.
// CHECK: scf.yield
// CHECK: linalg.matmul {{.*}} -> tensor<8x8xi32>
func.func @kernel(%a: tensor<8x4xi32>, %out: tensor<8x4xi32>, %dst: tensor<8x8xi32>) -> tensor<8x8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %out) -> (tensor<8x4xi32>) {
    %t = tensor.extract_slice %o[%i, 0] [2, 4] [1, 1] : tensor<8x4xi32> to tensor<2x4xi32>
    %x = tensor.extract_slice %a[%i, 0] [2, 4] [1, 1] : tensor<8x4xi32> to tensor<2x4xi32>
    %v = linalg.add ins(%t, %x : tensor<2x4xi32>, tensor<2x4xi32>) outs(%t : tensor<2x4xi32>) -> tensor<2x4xi32>
    %w = tensor.insert_slice %v into %o[%i, 0] [2, 4] [1, 1] : tensor<2x4xi32> into tensor<8x4xi32>
    scf.yield %w : tensor<8x4xi32>
  }
  // expected-remark @below {{the op needs other tiles than one iteration computes}}
  %s = linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, k)>,
      affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>]
      ins(%r, %r : tensor<8x4xi32>, tensor<8x4xi32>) outs(%dst : tensor<8x8xi32>) -> tensor<8x8xi32>
  return %s : tensor<8x8xi32>
}
