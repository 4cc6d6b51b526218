// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'

// FUSE the matmul down to the 4x4 tile through two slices of a plain (not loop-carried) input.
// The full-size matmul must be gone.
func.func @kernel(%a: tensor<8x6xf32>, %b: tensor<6x12xf32>, %acc: tensor<8x12xf32>, %out: tensor<8x12xf32>) -> tensor<8x12xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c12 = arith.constant 12 : index
  %p = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x12xf32>) outs(%acc : tensor<8x12xf32>) -> tensor<8x12xf32>
  %r = scf.forall (%i) = (0) to (8) step (4) shared_outs(%o = %out) -> (tensor<8x12xf32>) {
    %rows = tensor.extract_slice %o[%i, 0] [4, 12] [1, 1] : tensor<8x12xf32> to tensor<4x12xf32>
    %prows = tensor.extract_slice %p[%i, 0] [4, 12] [1, 1] : tensor<8x12xf32> to tensor<4x12xf32>
    %inner = scf.for %j = %c0 to %c12 step %c4 iter_args(%q = %rows) -> (tensor<4x12xf32>) {
      %tile = tensor.extract_slice %q[0, %j] [4, 4] [1, 1] : tensor<4x12xf32> to tensor<4x4xf32>
      %pt = tensor.extract_slice %prows[0, %j] [4, 4] [1, 1] : tensor<4x12xf32> to tensor<4x4xf32>
      %v = linalg.mul ins(%pt, %pt : tensor<4x4xf32>, tensor<4x4xf32>) outs(%tile : tensor<4x4xf32>) -> tensor<4x4xf32>
      %w = tensor.insert_slice %v into %q[0, %j] [4, 4] [1, 1] : tensor<4x4xf32> into tensor<4x12xf32>
      scf.yield %w : tensor<4x12xf32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %inner into %o[%i, 0] [4, 12] [1, 1] : tensor<4x12xf32> into tensor<8x12xf32>
    }
  }
  return %r : tensor<8x12xf32>
}

// CHECK-NOT: linalg.
// CHECK: scf.forall
// CHECK: %[[ROWS:.*]] = tensor.extract_slice %arg2[%{{.*}}, 0] [4, 12]
// CHECK-NEXT: scf.for
// CHECK: %[[TILE:.*]] = tensor.extract_slice %[[ROWS]][0, %{{.*}}] [4, 4]
// CHECK-NEXT: %[[P:.*]] = linalg.matmul {{.*}} outs(%[[TILE]] : tensor<4x4xf32>)
// CHECK-NEXT: linalg.mul ins(%[[P]], %[[P]] :
