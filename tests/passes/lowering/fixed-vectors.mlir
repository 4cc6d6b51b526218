// Fixed-size vectors of any rank lower, and stay out of streaming mode.
// RUN: tilefuzz-opt %s --split-input-file --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --split-input-file --mlir-to-llvmir | FileCheck %s --implicit-check-not=pstate

// CHECK: define {{.*}} @masked_reduction(
func.func @masked_reduction(%x: tensor<?x?x?xf32>, %out: tensor<?xf32>, %a: index, %b: index, %c: index) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %pad = ub.poison : f32
  %all = vector.create_mask %a, %b, %c : vector<2x3x4xi1>
  %kept = vector.create_mask %b : vector<3xi1>
  %v = vector.mask %all { vector.transfer_read %x[%c0, %c0, %c0], %pad : tensor<?x?x?xf32>, vector<2x3x4xf32> } : vector<2x3x4xi1> -> vector<2x3x4xf32>
  %old = vector.mask %kept { vector.transfer_read %out[%c0], %pad : tensor<?xf32>, vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  %new = vector.mask %all { vector.multi_reduction <add>, %v, %old [0, 2] : vector<2x3x4xf32> to vector<3xf32> } : vector<2x3x4xi1> -> vector<3xf32>
  %r = vector.mask %kept { vector.transfer_write %new, %out[%c0] : vector<3xf32>, tensor<?xf32> } : vector<3xi1> -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK: define {{.*}} @contract(
func.func @contract(%a: memref<?x?xf16>, %b: memref<?x?xf16>, %c: memref<2x4xf32>, %k: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %narrow = arith.constant 0.0 : f16
  %wide = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%c0, %c0], %narrow {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<?x?xf16>, vector<2x3xf16>
  %y = vector.transfer_read %b[%c0, %c0], %narrow {permutation_map = affine_map<(i, j) -> (0, j)>, in_bounds = [true, false]} : memref<?x?xf16>, vector<3x4xf16>
  %old = vector.transfer_read %c[%c0, %c0], %wide : memref<2x4xf32>, vector<2x4xf32>
  %mask = vector.create_mask %c2, %k, %k : vector<2x4x3xi1>
  %ex = arith.extf %x : vector<2x3xf16> to vector<2x3xf32>
  %ey = arith.extf %y : vector<3x4xf16> to vector<3x4xf32>
  %new = vector.mask %mask { vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %ex, %ey, %old
      : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32> } : vector<2x4x3xi1> -> vector<2x4xf32>
  vector.transfer_write %new, %c[%c0, %c0] : vector<2x4xf32>, memref<2x4xf32>
  return
}

// -----

// CHECK: define {{.*}} @gather(
func.func @gather(%x: tensor<4x5xf32>, %at: vector<2x3xindex>, %mask: vector<2x3xi1>, %else: vector<2x3xf32>) -> vector<2x3xf32> {
  %c0 = arith.constant 0 : index
  %all = arith.constant dense<true> : vector<2x3xi1>
  %r = vector.mask %mask { vector.gather %x[%c0, %c0] [%at], %all, %else
      : tensor<4x5xf32>, vector<2x3xindex>, vector<2x3xi1>, vector<2x3xf32> into vector<2x3xf32> } : vector<2x3xi1> -> vector<2x3xf32>
  return %r : vector<2x3xf32>
}

// -----

// CHECK: define {{.*}} @rank_zero(
func.func @rank_zero(%x: tensor<f32>, %v: vector<4xf32>) -> tensor<f32> {
  %pad = arith.constant 0.0 : f32
  %old = vector.transfer_read %x[], %pad : tensor<f32>, vector<f32>
  %scalar = vector.extract %old[] : f32 from vector<f32>
  %sum = vector.multi_reduction <add>, %v, %scalar [0] : vector<4xf32> to f32
  %new = vector.broadcast %sum : f32 to vector<f32>
  %r = vector.transfer_write %new, %x[] : vector<f32>, tensor<f32>
  return %r : tensor<f32>
}

// -----

// CHECK: define {{.*}} @scan(
func.func @scan(%v: vector<2x3xi32>, %first: vector<2xi32>) -> vector<2x3xi32> {
  %r:2 = vector.scan <add>, %v, %first {inclusive = true, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  return %r#0 : vector<2x3xi32>
}
