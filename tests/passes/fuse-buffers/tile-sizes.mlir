// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=2,3,4,5}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=2,3,4,5}))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=0,3 loop-type=for}))' \
// RUN:   | FileCheck %s --check-prefix=COLUMNS
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=0,3 loop-type=for}))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers))' \
// RUN:   | FileCheck %s --check-prefix=DEFAULT
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers))'

// Loops of the last op that are not shared are tiled inside; a reduction is
// always sequential. Missing sizes are 0, and spare ones are ignored.

!m = memref<6x6xf32>

// CHECK-LABEL: func @kernel(
// CHECK: scf.parallel {{.*}} step (%c2, %c3)
// CHECK: linalg.fill {{.*}} memref<2x3xf32
// CHECK: scf.for {{.*}} step %c4
// CHECK: linalg.matmul
func.func @kernel(%a: !m, %b: !m, %out: !m) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%out : !m)
  linalg.matmul ins(%a, %b : !m, !m) outs(%out : !m)
  return
}

// COLUMNS: scf.for {{.*}} step %c3
// COLUMNS: linalg.fill {{.*}} memref<6x3xf32
// COLUMNS-NOT: scf.for
// COLUMNS: linalg.matmul

// DEFAULT: scf.parallel {{.*}} step (%c32, %c32
