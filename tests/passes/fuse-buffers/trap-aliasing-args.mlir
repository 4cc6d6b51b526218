// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4}))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4 may-alias-args}))' \
// RUN:   | FileCheck %s --check-prefix=ALIAS
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4 may-alias-args}))'

// TRAP when called with %out and %b the same buffer: each op is well defined, but row fusion has a WAR.
// Fuse on rows only under a stated no-alias contract; otherwise refuse.
func.func @kernel(%a: memref<8x8xf32>, %b: memref<8x8xf32>, %bias: memref<8xf32>, %out: memref<8x8xf32>) {
  %zero = arith.constant 0.0 : f32
  %t = memref.alloc() : memref<8x8xf32>
  linalg.fill ins(%zero : f32) outs(%t : memref<8x8xf32>)
  linalg.matmul ins(%a, %b : memref<8x8xf32>, memref<8x8xf32>) outs(%t : memref<8x8xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%t, %bias : memref<8x8xf32>, memref<8xf32>) outs(%out : memref<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %unused: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %t : memref<8x8xf32>
  return
}

// CHECK: scf.parallel (%{{[a-z0-9]*}}) =
// CHECK: linalg.fill
// CHECK: linalg.matmul
// CHECK: linalg.generic
// CHECK: scf.reduce

// ALIAS: linalg.matmul
// ALIAS-NEXT: scf.reduce
// ALIAS-NEXT: }
// ALIAS-NEXT: linalg.generic {{.*}} outs(%arg{{.}} :
