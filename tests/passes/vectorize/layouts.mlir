// A factor is packed only if it is not contiguous along its vector.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize | FileCheck %s --implicit-check-not=linalg.
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize)'
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize{tile-rows=2 tile-columns=2},tilefuzz-hoist-accumulators)'
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize{scalable=false},tilefuzz-hoist-accumulators)' --target host

// CHECK-LABEL: @plain
// CHECK: memref.alloc() {{.*}}: memref<3x5xf32>
// CHECK-NOT: memref.alloc
// CHECK: vector.outerproduct
// CHECK-COUNT-1: memref.dealloc
func.func @plain(%a: memref<5x3xf32>, %b: memref<3x9xf32>, %c: memref<5x9xf32>) {
  linalg.matmul
      ins(%a, %b : memref<5x3xf32>, memref<3x9xf32>) outs(%c : memref<5x9xf32>)
  return
}

// CHECK-LABEL: @transposed_a
// CHECK-NOT: memref.alloc
// CHECK: vector.outerproduct
func.func @transposed_a(%a: memref<3x5xf32>, %b: memref<3x9xf32>, %c: memref<5x9xf32>) {
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
      ins(%a, %b : memref<3x5xf32>, memref<3x9xf32>) outs(%c : memref<5x9xf32>)
  return
}

// CHECK-LABEL: @transposed_b
// CHECK: memref.alloc() {{.*}}: memref<3x5xf32>
// CHECK: memref.alloc() {{.*}}: memref<3x9xf32>
// CHECK-NOT: memref.alloc
// CHECK: vector.outerproduct
// CHECK-COUNT-2: memref.dealloc
func.func @transposed_b(%a: memref<5x3xf32>, %b: memref<9x3xf32>, %c: memref<5x9xf32>) {
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>]
      ins(%a, %b : memref<5x3xf32>, memref<9x3xf32>) outs(%c : memref<5x9xf32>)
  return
}

// CHECK-LABEL: @batch
// CHECK: memref.alloc() {{.*}}: memref<2x3x5xf32>
// CHECK-NOT: memref.alloc
// CHECK: memref.subview {{.*}} to memref<5x9xf32
// CHECK: vector.outerproduct
// CHECK-COUNT-1: memref.dealloc
func.func @batch(%a: memref<2x5x3xf32>, %b: memref<2x3x9xf32>, %c: memref<2x5x9xf32>) {
  linalg.batch_matmul
      ins(%a, %b : memref<2x5x3xf32>, memref<2x3x9xf32>) outs(%c : memref<2x5x9xf32>)
  return
}

// CHECK-LABEL: @unit_sizes
// CHECK: memref.alloc() {{.*}}: memref<1x1x1xf32>
// CHECK-NOT: memref.alloc
// CHECK: vector.outerproduct
// CHECK-COUNT-1: memref.dealloc
func.func @unit_sizes(%a: memref<1x1x1xf32>, %b: memref<1x1x1xf32>, %c: memref<1x1x1xf32>) {
  linalg.batch_matmul
      ins(%a, %b : memref<1x1x1xf32>, memref<1x1x1xf32>) outs(%c : memref<1x1x1xf32>)
  return
}

// CHECK-LABEL: @batch_in_the_middle
// CHECK-NOT: memref.alloc
// CHECK: vector.outerproduct
func.func @batch_in_the_middle(%a: memref<2x3x4x9xf32>, %b: memref<4x3x5xf32>, %c: memref<5x2x9xf32>) {
  linalg.generic {indexing_maps = [affine_map<(k, n, i, l, j) -> (n, k, l, i)>, affine_map<(k, n, i, l, j) -> (l, k, j)>, affine_map<(k, n, i, l, j) -> (j, n, i)>],
                  iterator_types = ["reduction", "parallel", "parallel", "reduction", "parallel"]}
      ins(%a, %b : memref<2x3x4x9xf32>, memref<4x3x5xf32>) outs(%c : memref<5x2x9xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %product = arith.mulf %x, %y : f32
    %sum = arith.addf %old, %product : f32
    linalg.yield %sum : f32
  }
  return
}

// CHECK-LABEL: @no_reduction
// CHECK-NOT: memref.alloc
// CHECK: vector.outerproduct
func.func @no_reduction(%a: memref<5xf32>, %b: memref<9xf32>, %c: memref<5x9xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : memref<5xf32>, memref<9xf32>) outs(%c : memref<5x9xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %product = arith.mulf %x, %y : f32
    %sum = arith.addf %old, %product : f32
    linalg.yield %sum : f32
  }
  return
}

// CHECK-LABEL: @tensors
// CHECK: tensor.extract_slice
// CHECK-COUNT-2: vector.outerproduct
// CHECK: tensor.insert_slice
func.func @tensors(%a: tensor<2x5x3xf16>, %b: tensor<2x3x9xf16>, %c: tensor<2x5x9xf32>) -> tensor<2x5x9xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<2x5x3xf16>, tensor<2x3x9xf16>) outs(%c : tensor<2x5x9xf32>) -> tensor<2x5x9xf32>
  return %r : tensor<2x5x9xf32>
}

// The buffer for packing leaves the loop, and tiles need the default memory space.
// CHECK-LABEL: @promoted
// CHECK: memref.alloc() {{.*}}: memref<3x4xf32>
// CHECK: scf.for
// CHECK: memref.memory_space_cast
// CHECK: vector.outerproduct
func.func @promoted(%a: memref<6x3xf32>, %b: memref<3x9xf32>, %c: memref<6x9xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %local = memref.alloc() : memref<6x9xf32, 3>
  memref.copy %c, %local : memref<6x9xf32> to memref<6x9xf32, 3>
  scf.for %i = %c0 to %c6 step %c4 {
    %n = affine.min affine_map<(i) -> (4, 6 - i)>(%i)
    %x = memref.subview %a[%i, 0] [%n, 3] [1, 1] : memref<6x3xf32> to memref<?x3xf32, strided<[3, 1], offset: ?>>
    %z = memref.subview %local[%i, 0] [%n, 9] [1, 1] : memref<6x9xf32, 3> to memref<?x9xf32, strided<[9, 1], offset: ?>, 3>
    linalg.matmul ins(%x, %b : memref<?x3xf32, strided<[3, 1], offset: ?>>, memref<3x9xf32>)
        outs(%z : memref<?x9xf32, strided<[9, 1], offset: ?>, 3>)
  }
  memref.copy %local, %c : memref<6x9xf32, 3> to memref<6x9xf32>
  memref.dealloc %local : memref<6x9xf32, 3>
  return
}
