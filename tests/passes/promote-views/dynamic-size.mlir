// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4 loop-type=for},tilefuzz-promote-views,tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4 loop-type=for},tilefuzz-promote-views,tilefuzz-hoist-buffers))'

// An untiled size has no bound: it stays dynamic, and the buffer still hoists.
// The query of the dead intermediate is answered without it.

!m = memref<?x?xf32>

// CHECK-LABEL: func @kernel(
// CHECK-COUNT-2: memref.alloc(%{{.*}}) {alignment = 128 : i64} : memref<4x?xf32>
// CHECK-NEXT: scf.for
func.func @kernel(%a: !m, %out: !m) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %a, %c0 : !m
  %cols = memref.dim %a, %c1 : !m
  %t = memref.alloc(%rows, %cols) : !m
  linalg.square ins(%a : !m) outs(%t : !m)
  %same = memref.dim %t, %c0 : !m
  %u = memref.alloc(%same, %cols) : !m
  linalg.abs ins(%t : !m) outs(%u : !m)
  linalg.negf ins(%u : !m) outs(%out : !m)
  memref.dealloc %t : !m
  memref.dealloc %u : !m
  return
}
