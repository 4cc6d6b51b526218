// Programs that break a promise of one of their ops are invalid.
// DEFINE: %{check} = not tilefuzz check %s -j1 --target host --pipeline ''

// RUN: %{check} --entry misaligned | FileCheck %s --check-prefix=ALIGN
// ALIGN: invalid-case
// ALIGN-NEXT: it assumes an alignment of 64
func.func @misaligned(%m: memref<32xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = vector.load %m[%c0] {alignment = 64} : memref<32xf32>, vector<4xf32>
  %b = vector.load %m[%c1] {alignment = 64} : memref<32xf32>, vector<4xf32>
  %r = arith.addf %a, %b : vector<4xf32>
  return %r : vector<4xf32>
}

// RUN: %{check} --entry padded --shape 0=3 --shape 1=5x4 | FileCheck %s --check-prefix=PACK
// PACK: invalid-case
// PACK-NEXT: more tiles than sizes [3] need
func.func @padded(%s: tensor<?xf32>, %d: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %z = arith.constant 0.0 : f32
  %p = linalg.pack %s padding_value(%z : f32) inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<?xf32> -> tensor<?x4xf32>
  return %p : tensor<?x4xf32>
}

// RUN: %{check} --entry roundtrip --input 0=1 --input 1=9 | FileCheck %s --check-prefix=DISJOINT
// DISJOINT: invalid-case
// DISJOINT-NEXT: poison
func.func @roundtrip(%a: index, %b: index) -> (index, index) {
  %l = affine.linearize_index disjoint [%a, %b] by (4, 8) : index
  %r:2 = affine.delinearize_index %l into (4, 8) : index, index
  return %r#0, %r#1 : index, index
}

// RUN: %{check} --entry scatter --input 1=2,2 | FileCheck %s --check-prefix=SCATTER
// SCATTER: invalid-case
// SCATTER-NEXT: two lanes have the index 2
func.func @scatter(%m: memref<4xi32>, %at: vector<2xi32>, %v: vector<2xi32>) {
  %c0 = arith.constant 0 : index
  %all = arith.constant dense<true> : vector<2xi1>
  vector.scatter %m[%c0] [%at], %all, %v : memref<4xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  return
}
