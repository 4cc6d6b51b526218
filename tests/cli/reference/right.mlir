// These kernels are right, and are compiled rightly.
// RUN: tilefuzz check %s -j1 --pipeline '' --svl 128 --values | FileCheck %s
// RUN: tilefuzz check %s -j1 --entry view_subview --target host --pipeline expand-strided-metadata
// RUN: tilefuzz check %s -j1 --entry vec --svl 128
// RUN: tilefuzz check %s -j1 --entry roundtrip --target host --pipeline canonicalize
// RUN: tilefuzz check %s -j1 --entry outer_bound --target host --pipeline canonicalize

// memref.view moves the base pointer, and its result has the offset 0.
// CHECK-LABEL: @view_cast: pass
// CHECK-NEXT: expected: 7 7 7 7
func.func @view_cast() -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %v = arith.constant dense<7.0> : vector<4xf32>
  %b = memref.alloc() : memref<64xi8>
  %w = memref.view %b[%c16][] : memref<64xi8> to memref<4xf32>
  %d = memref.cast %w : memref<4xf32> to memref<?xf32>
  vector.store %v, %d[%c0] : memref<?xf32>, vector<4xf32>
  %r = vector.load %w[%c0] : memref<4xf32>, vector<4xf32>
  memref.dealloc %b : memref<64xi8>
  return %r : vector<4xf32>
}

// So a cast of the view starts from there.
// CHECK-LABEL: @view_reinterpret: pass
// CHECK-NEXT: expected: 2
// CHECK-NEXT: expected: 0
func.func @view_reinterpret() -> (i32, index) {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %b = memref.alloc() : memref<64xi8>
  %v0 = memref.view %b[%c0][] : memref<64xi8> to memref<4xi32>
  %v1 = memref.view %b[%c16][] : memref<64xi8> to memref<4xi32>
  memref.store %one, %v0[%c0] : memref<4xi32>
  memref.store %two, %v1[%c0] : memref<4xi32>
  %r = memref.reinterpret_cast %v1 to offset: [0], sizes: [2, 2], strides: [2, 1] : memref<4xi32> to memref<2x2xi32>
  %x = memref.load %r[%c0, %c0] : memref<2x2xi32>
  %base, %off, %sz, %st = memref.extract_strided_metadata %v1 : memref<4xi32> -> memref<i32>, index, index, index
  memref.dealloc %b : memref<64xi8>
  return %x, %off : i32, index
}

// So does a part of the view.
// CHECK-LABEL: @view_subview: pass
// CHECK-NEXT: expected: 2
func.func @view_subview() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %two = arith.constant 2 : i32
  %b = memref.alloc() : memref<64xi8>
  %v = memref.view %b[%c16][] : memref<64xi8> to memref<4xi32>
  memref.store %two, %v[%c1] : memref<4xi32>
  %s = memref.subview %v[1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
  %x = memref.load %s[%c0] : memref<2xi32, strided<[1], offset: 1>>
  memref.dealloc %b : memref<64xi8>
  return %x : i32
}

// Bufferization may write into a writable buffer.
// CHECK-LABEL: @writable: pass
// CHECK-NEXT: 4 of 5 values may be anything
func.func @writable(%m: memref<4xf32>, %f: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = bufferization.to_tensor %m restrict writable : memref<4xf32> to tensor<4xf32>
  %r = linalg.add ins(%t, %t : tensor<4xf32>, tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %x = tensor.extract %r[%c1] : tensor<4xf32>
  return %x : f32
}

// A lane past the row has no value, and is no fault.
// CHECK-LABEL: @past_row: pass
func.func @past_row(%m: memref<4x3xf32>) -> vector<3xf32> {
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%c0, %c0] : memref<4x3xf32>, vector<4xf32>
  %r = vector.extract_strided_slice %v {offsets = [0], sizes = [3], strides = [1]} : vector<4xf32> to vector<3xf32>
  return %r : vector<3xf32>
}

// The bits of a new NaN are open.
// CHECK-LABEL: @bits: pass
func.func @bits(%x: f32) -> i32 {
  %r = math.sqrt %x : f32
  %i = arith.bitcast %r : f32 to i32
  return %i : i32
}

// A sparse constant of integers.
// CHECK-LABEL: @diagonal: pass
// CHECK-NEXT: expected: 7 0 0 9
func.func @diagonal() -> tensor<2x2xi16> {
  %d = arith.constant sparse<[[0, 0], [1, 1]], [7, 9]> : tensor<2x2xi16>
  return %d : tensor<2x2xi16>
}

// The backend multiplies by the reciprocal.
// CHECK-LABEL: @vec: pass
func.func @vec(%x: vector<64xf32>) -> vector<64xf32> {
  %s = arith.constant dense<47.0> : vector<64xf32>
  %p = arith.mulf %x, %s : vector<64xf32>
  %r = arith.divf %p, %s fastmath<arcp> : vector<64xf32>
  return %r : vector<64xf32>
}

// The chosen data keep the promises of these ops.
// CHECK-LABEL: @roundtrip: pass
func.func @roundtrip(%a: index, %b: index) -> (index, index) {
  %l = affine.linearize_index disjoint [%a, %b] by (4, 8) : index
  %r:2 = affine.delinearize_index %l into (4, 8) : index, index
  return %r#0, %r#1 : index, index
}
func.func @outer_bound(%x: index) -> (index, index) {
  %r:2 = affine.delinearize_index %x into (1, 2) : index, index
  return %r#0, %r#1 : index, index
}

// This is an outer product, so the product need not be rounded, or overflow.
// RUN: tilefuzz check %s -j1 --entry rank_one --svl 128 --input 0=3e38 --input 1=-5 --input 2=inf
// CHECK-LABEL: @rank_one: pass
func.func @rank_one(%a: memref<5xf32>, %b: memref<7xf32>, %c: memref<5x7xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>,
                                   affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : memref<5xf32>, memref<7xf32>) outs(%c : memref<5x7xf32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %p = arith.mulf %x, %y : f32
    %s = arith.addf %sum, %p : f32
    linalg.yield %s : f32
  }
  return
}
