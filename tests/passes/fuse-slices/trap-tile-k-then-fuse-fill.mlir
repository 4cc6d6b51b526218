// RUN: split-file %s %t
// RUN: mlir-opt %t/kernel.mlir --transform-preload-library=transform-library-paths=%t/tile.mlir --transform-interpreter -o %t/tiled.mlir
// RUN: tilefuzz-opt %t/tiled.mlir --tilefuzz-fuse-slices | FileCheck %s
// RUN: mlir-opt %t/tiled.mlir --canonicalize --cse | tilefuzz-opt --tilefuzz-fuse-slices | FileCheck %s
// RUN: tilefuzz check %t/tiled.mlir --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'

// CHECK-NOT: linalg.fill
// CHECK: scf.for
// CHECK-NOT: linalg.fill
// CHECK: scf.for
// CHECK: %[[P:.*]] = linalg.fill {{.*}} -> tensor<4x4xf32>
// CHECK: scf.for {{.*}} = %[[P]])
// CHECK-NOT: linalg.fill
// CHECK: linalg.matmul

//--- kernel.mlir
// TRAP: tile the matmul by [4, 4, 2] and fuse its producers.
// The fill must stay outside the k loop; inside, it resets the accumulator.
func.func @kernel(%a: tensor<8x6xf32>, %b: tensor<6x12xf32>, %out: tensor<8x12xf32>) -> tensor<8x12xf32> {
  %seven = arith.constant 7.0 : f32
  %p = linalg.fill ins(%seven : f32) outs(%out : tensor<8x12xf32>) -> tensor<8x12xf32>
  %r = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x12xf32>) outs(%p : tensor<8x12xf32>) -> tensor<8x12xf32>
  return %r : tensor<8x12xf32>
}

//--- tile.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %op1, %loops1:3 = transform.structured.tile_using_for %op0 tile_sizes [4, 4, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
