// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))'
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{recompute}))'

// Tiles keep the meaning of linalg.index and of maps that are not permutations.

!m = memref<6x6xf32>

// CHECK-LABEL: func @index(
// CHECK: scf.parallel (%{{.*}}, %[[J:.*]]) =
// CHECK: %[[LOCAL:.*]] = linalg.index 1
// CHECK: arith.addi %[[LOCAL]], %[[J]]
func.func @index(%a: !m, %t: !m, %out: !m) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%a : !m) outs(%t : !m) {
  ^bb0(%x: f32, %old: f32):
    %j = linalg.index 1 : index
    %n = arith.index_cast %j : index to i32
    %f = arith.sitofp %n : i32 to f32
    linalg.yield %f : f32
  }
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @reversed_columns(
// CHECK: scf.parallel (%{{[a-z0-9]*}}) =
// CHECK: linalg.generic
// CHECK: linalg.negf
func.func @reversed_columns(%a: !m, %t: !m, %out: !m) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, 5 - j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%a : !m) outs(%t : !m) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @divided_rows(
// CHECK: scf.parallel (%{{[a-z0-9]*}}) =
// CHECK: linalg.generic
// CHECK: linalg.negf
func.func @divided_rows(%a: !m, %t: !m, %out: !m) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i floordiv 3, j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%a : !m) outs(%t : !m) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @offset_and_stride(
// CHECK: scf.parallel (%{{.*}}, %{{.*}}) =
// CHECK: linalg.generic
// CHECK: linalg.negf
func.func @offset_and_stride(%a: memref<8x11xf32>, %t: !m, %out: !m) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + 2, 2 * j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<8x11xf32>) outs(%t : !m) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @convolution(
// CHECK: scf.parallel
// CHECK: linalg.conv_2d
// CHECK: linalg.negf
// CHECK: scf.reduce
func.func @convolution(%a: memref<8x7xf32>, %w: memref<3x2xf32>, %t: !m, %out: !m) {
  linalg.conv_2d ins(%a, %w : memref<8x7xf32>, memref<3x2xf32>) outs(%t : !m)
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}
