// Scalar programs on buffers lower, each with only the steps that it asks for.
// RUN: tilefuzz-opt %s --split-input-file --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --split-input-file --mlir-to-llvmir | FileCheck %s

// CHECK: define {{.*}} @ownership(
// CHECK: call void @free
func.func @ownership(%x: memref<?xf32>, %owned: i1) -> memref<?xf32> {
  %a = bufferization.clone %x : memref<?xf32> to memref<?xf32>
  %b = bufferization.clone %x : memref<?xf32> to memref<?xf32>
  %kept = bufferization.dealloc (%a, %b : memref<?xf32>, memref<?xf32>) if (%owned, %owned) retain (%b : memref<?xf32>)
  return %b : memref<?xf32>
}

// -----

// CHECK: define {{.*}} @realloc(
func.func @realloc(%n: index) -> memref<?xf32> {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.realloc %a(%n) : memref<4xf32> to memref<?xf32>
  return %b : memref<?xf32>
}

// -----

// CHECK: define {{.*}} @workgroup(
// CHECK-NOT: addrspace
func.func @workgroup(%x: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32, #gpu.address_space<workgroup>>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32, #gpu.address_space<workgroup>>
  memref.dealloc %a : memref<4xf32, #gpu.address_space<workgroup>>
  return
}

// -----

// CHECK: define {{.*}} @numbered_space(
// CHECK: call void @free
func.func @numbered_space() {
  %a = memref.alloc() : memref<4xf32, 3>
  memref.dealloc %a : memref<4xf32, 3>
  return
}

// -----

// CHECK: define {{.*}} @affine(
func.func @affine(%x: memref<4x6xindex>) {
  affine.parallel (%i) = (0) to (24) {
    %at:2 = affine.delinearize_index %i into (4, 6) : index, index
    %back = affine.linearize_index [%at#0, %at#1] by (4, 6) : index
    memref.store %back, %x[%at#0, %at#1] : memref<4x6xindex>
  }
  return
}

// -----

// CHECK: define {{.*}} @views_in_affine_loops(
func.func @views_in_affine_loops(%x: memref<8xf32>, %v: f32) {
  affine.for %i = 0 to 4 {
    %pair = memref.subview %x[%i] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
    affine.parallel (%j) = (0) to (2) {
      %one = memref.subview %pair[%j] [1] [1] : memref<2xf32, strided<[1], offset: ?>> to memref<1xf32, strided<[1], offset: ?>>
      linalg.fill ins(%v : f32) outs(%one : memref<1xf32, strided<[1], offset: ?>>)
    }
  }
  return
}

// -----

// CHECK: define {{.*}} @parallel(
func.func @parallel(%x: memref<8xf32>, %n: index, %zero: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%zero) -> f32 {
    %v = memref.load %x[%i] : memref<8xf32>
    scf.reduce(%v : f32) {
    ^bb0(%a: f32, %b: f32):
      %sum = arith.addf %a, %b : f32
      scf.reduce.return %sum : f32
    }
  }
  return %r : f32
}

// -----

// CHECK: define {{.*}} @divisions(
func.func @divisions(%a: i32, %b: i32, %i: index) -> (i32, i32, i32, index, f32) {
  %up = arith.ceildivsi %a, %b : i32
  %down = arith.floordivsi %a, %b : i32
  %unsigned = arith.ceildivui %a, %b : i32
  %index = index.ceildivs %i, %i
  %poison = ub.poison : f32
  return %up, %down, %unsigned, %index, %poison : i32, i32, i32, index, f32
}

// -----

// CHECK: define {{.*}} @libm(
// CHECK: call float @erff
// CHECK: call float @llvm.sqrt
// CHECK: call float @erff
func.func @libm(%x: f32, %v: vector<2x2xf16>) -> (f32, vector<2x2xf16>) {
  %a = math.erf %x : f32
  %b = math.sqrt %a : f32
  %w = math.erf %v : vector<2x2xf16>
  return %b, %w : f32, vector<2x2xf16>
}

// -----

// CHECK: define {{.*}} @math(
func.func @math(%x: f32, %n: i32) -> (f32, i32, i1) {
  %0 = math.tanh %x : f32
  %1 = math.atan2 %0, %x : f32
  %2 = math.rsqrt %1 : f32
  %3 = math.log1p %2 : f32
  %4 = math.expm1 %3 : f32
  %5 = math.fpowi %4, %n : f32, i32
  %6 = math.tan %5 : f32
  %7 = math.sinh %6 : f32
  %8 = math.acos %7 : f32
  %9 = math.roundeven %8 : f32
  %10 = math.clampf %9 to [%x, %0] : f32
  %power = math.ipowi %n, %n : i32
  %bits = math.ctlz %power : i32
  %nan = math.isnan %x : f32
  return %10, %bits, %nan : f32, i32, i1
}

// -----

// CHECK: define {{.*}} @complex(
func.func @complex(%x: f32) -> f32 {
  %z = complex.create %x, %x : complex<f32>
  %square = complex.mul %z, %z : complex<f32>
  %e = complex.exp %square : complex<f32>
  %r = complex.re %e : complex<f32>
  return %r : f32
}

// -----

// CHECK: define {{.*}} @atomic(
func.func @atomic(%x: memref<4xf32>, %i: index, %v: f32) {
  %0 = memref.atomic_rmw addf %v, %x[%i] : (f32, memref<4xf32>) -> f32
  return
}

// -----

// CHECK: define {{.*}} @already_lowered(
llvm.func @already_lowered(%x: i32) -> i32 {
  llvm.return %x : i32
}
