// RUN: split-file %s %t
// RUN: mlir-opt %t/kernel.mlir --transform-preload-library=transform-library-paths=%t/tile.mlir --transform-interpreter -o %t/tiled.mlir
// RUN: tilefuzz-opt %t/tiled.mlir --tilefuzz-fuse-slices | FileCheck %s
// RUN: mlir-opt %t/tiled.mlir --canonicalize --cse | tilefuzz-opt --tilefuzz-fuse-slices | FileCheck %s
// RUN: tilefuzz check %t/tiled.mlir --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))' --shape 0=7x5 --shape 1=5x9

// CHECK-NOT: linalg.
// CHECK: {{scf.for(all)? }}
// CHECK-NOT: linalg.
// CHECK: {{scf.for(all)? }}
// CHECK-NOT: linalg.
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK: linalg.matmul
// CHECK: scf.yield
// CHECK-NOT: {{scf.yield|in_parallel}}
// CHECK: linalg.add
// CHECK-NOT: {{scf.yield|in_parallel}}
// CHECK: linalg.mul
// CHECK-NOT: linalg.

//--- kernel.mlir
// Tiles by thread count and by size, whose loops count from zero in ones.
func.func @kernel(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %seven = arith.constant 7.0 : f32
  %m = tensor.dim %a, %c0 : tensor<?x?xf32>
  %n = tensor.dim %b, %c1 : tensor<?x?xf32>
  %e = tensor.empty(%m, %n) : tensor<?x?xf32>
  %p = linalg.fill ins(%seven : f32) outs(%e : tensor<?x?xf32>) -> tensor<?x?xf32>
  %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%p : tensor<?x?xf32>) -> tensor<?x?xf32>
  %rows = tensor.dim %r, %c0 : tensor<?x?xf32>
  %f = tensor.empty(%rows, %n) : tensor<?x?xf32>
  %s = linalg.add ins(%r, %r : tensor<?x?xf32>, tensor<?x?xf32>) outs(%f : tensor<?x?xf32>) -> tensor<?x?xf32>
  %t = linalg.mul ins(%s, %r : tensor<?x?xf32>, tensor<?x?xf32>) outs(%s : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %t : tensor<?x?xf32>
}

//--- tile.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %op1, %loops1:1 = transform.structured.tile_using_forall %op0 num_threads [3, 0]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %op2, %loops2:1 = transform.structured.tile_using_forall %op1 tile_sizes [2, 4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %op3, %loops3:1 = transform.structured.tile_using_for %op2 tile_sizes [0, 0, 2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
