// What SME cannot express runs on masked 1-D vectors.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize | FileCheck %s --implicit-check-not=linalg. --implicit-check-not=outerproduct
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize)'
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize,tilefuzz-hoist-accumulators)'
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize{scalable=false},tilefuzz-hoist-accumulators)' --target host

// CHECK-LABEL: @integers
// CHECK: arith.muli {{.*}} : vector<[4]xi32>
func.func @integers(%a: memref<19x7xi32>, %b: memref<7x21xi32>, %c: memref<19x21xi32>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xi32>, memref<7x21xi32>) outs(%c : memref<19x21xi32>)
  return
}

// The two-way integer product needs SME2.
// CHECK-LABEL: @two_way_integers
// CHECK: arith.extsi {{.*}} to vector<[4]xi32>
func.func @two_way_integers(%a: memref<19x7xi16>, %b: memref<7x21xi16>, %c: memref<19x21xi32>) {
  linalg.matmul
      ins(%a, %b : memref<19x7xi16>, memref<7x21xi16>) outs(%c : memref<19x21xi32>)
  return
}

// CHECK-LABEL: @halves
// CHECK: arith.mulf {{.*}} : vector<[8]xf16>
func.func @halves(%a: memref<5x3xf16>, %b: memref<3x21xf16>, %c: memref<5x21xf16>) {
  linalg.matmul
      ins(%a, %b : memref<5x3xf16>, memref<3x21xf16>) outs(%c : memref<5x21xf16>)
  return
}

// CHECK-LABEL: @matvec
// CHECK: vector.reduction <add>, {{.*}} fastmath<reassoc>
func.func @matvec(%a: memref<5x21xf32>, %b: memref<21xf32>, %c: memref<5xf32>) {
  linalg.matvec
      ins(%a, %b : memref<5x21xf32>, memref<21xf32>) outs(%c : memref<5xf32>)
  return
}

// CHECK-LABEL: @maximum
// CHECK: arith.constant 0xFF800000
// CHECK: %[[TERMS:.*]] = arith.select
// CHECK: = vector.reduction <maximumf>, %[[TERMS]]
func.func @maximum(%a: memref<2x5xf32>, %c: memref<2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                  iterator_types = ["parallel", "reduction"]}
      ins(%a : memref<2x5xf32>) outs(%c : memref<2xf32>) {
  ^bb0(%x: f32, %old: f32):
    %size = math.absf %x : f32
    %negative = arith.negf %size : f32
    %max = arith.maximumf %negative, %old : f32
    linalg.yield %max : f32
  }
  return
}

// CHECK-LABEL: @division
// CHECK: %[[SAFE:.*]] = arith.select
// CHECK: arith.divsi %{{.*}}, %[[SAFE]]
func.func @division(%a: memref<5xi32>, %c: memref<5xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]}
      ins(%a : memref<5xi32>) outs(%c : memref<5xi32>) {
  ^bb0(%x: i32, %old: i32):
    %i = linalg.index 0 : index
    %lane = arith.index_cast %i : index to i32
    %end = arith.constant 5 : i32
    %left = arith.subi %end, %lane : i32
    %quotient = arith.divsi %x, %left : i32
    linalg.yield %quotient : i32
  }
  return
}

// CHECK-LABEL: @window
// CHECK: memref.load %arg1
// CHECK: vector.broadcast
func.func @window(%a: memref<23xf32>, %b: memref<3xf32>, %c: memref<21xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
                  iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : memref<23xf32>, memref<3xf32>) outs(%c : memref<21xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %product = arith.mulf %x, %y : f32
    %sum = arith.addf %old, %product : f32
    linalg.yield %sum : f32
  }
  return
}

// CHECK-LABEL: @in_place
// CHECK-COUNT-2: vector.transfer_write
func.func @in_place(%a: memref<21xi8>, %b: memref<21xi64>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]}
      ins(%a : memref<21xi8>) outs(%a, %b : memref<21xi8>, memref<21xi64>) {
  ^bb0(%x: i8, %same: i8, %old: i64):
    %twice = arith.addi %x, %same : i8
    %wide = arith.extsi %x : i8 to i64
    linalg.yield %twice, %wide : i8, i64
  }
  return
}

// CHECK-LABEL: @fill
// CHECK-NOT: vector.transfer_read
// CHECK: vector.transfer_write
func.func @fill(%value: bf16, %c: memref<3x21xbf16>) {
  linalg.fill ins(%value : bf16) outs(%c : memref<3x21xbf16>)
  return
}
