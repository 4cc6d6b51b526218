// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: mlir-opt %s --load-pass-plugin=%{plugin} --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-slices))' | FileCheck %s
// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=producers=false | FileCheck %s --check-prefix=OFF
// OFF: linalg.fill {{.*}} -> tensor<8x12xf32>

// FUSE the fill down to the 4x4 tile, through both iter_args and both slices.
// Both loops must then start from %out, and the full-size fill must be gone.
func.func @kernel(%a: tensor<8x6xf32>, %b: tensor<6x12xf32>, %out: tensor<8x12xf32>) -> tensor<8x12xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %c12 = arith.constant 12 : index
  %seven = arith.constant 7.0 : f32
  %p = linalg.fill ins(%seven : f32) outs(%out : tensor<8x12xf32>) -> tensor<8x12xf32>
  %r = scf.for %i = %c0 to %c8 step %c4 iter_args(%o = %p) -> (tensor<8x12xf32>) {
    %rows = tensor.extract_slice %o[%i, 0] [4, 12] [1, 1] : tensor<8x12xf32> to tensor<4x12xf32>
    %inner = scf.for %j = %c0 to %c12 step %c4 iter_args(%q = %rows) -> (tensor<4x12xf32>) {
      %tile = tensor.extract_slice %q[0, %j] [4, 4] [1, 1] : tensor<4x12xf32> to tensor<4x4xf32>
      %at = tensor.extract_slice %a[%i, 0] [4, 6] [1, 1] : tensor<8x6xf32> to tensor<4x6xf32>
      %bt = tensor.extract_slice %b[0, %j] [6, 4] [1, 1] : tensor<6x12xf32> to tensor<6x4xf32>
      %v = linalg.matmul ins(%at, %bt : tensor<4x6xf32>, tensor<6x4xf32>) outs(%tile : tensor<4x4xf32>) -> tensor<4x4xf32>
      %w = tensor.insert_slice %v into %q[0, %j] [4, 4] [1, 1] : tensor<4x4xf32> into tensor<4x12xf32>
      scf.yield %w : tensor<4x12xf32>
    }
    %wo = tensor.insert_slice %inner into %o[%i, 0] [4, 12] [1, 1] : tensor<4x12xf32> into tensor<8x12xf32>
    scf.yield %wo : tensor<8x12xf32>
  }
  return %r : tensor<8x12xf32>
}

// CHECK-NOT: linalg.
// CHECK: scf.for {{.*}} iter_args(%[[O:.*]] = %arg2)
// CHECK-NEXT: %[[ROWS:.*]] = tensor.extract_slice %[[O]]
// CHECK-NEXT: scf.for {{.*}} iter_args(%[[Q:.*]] = %[[ROWS]])
// CHECK-NEXT: %[[TILE:.*]] = tensor.extract_slice %[[Q]]
// CHECK-NEXT: %[[FILL:.*]] = linalg.fill {{.*}} outs(%[[TILE]] : tensor<4x4xf32>)
// CHECK: linalg.matmul {{.*}} outs(%[[FILL]] :
