// The forms in which an accumulator is found.
// RUN: tilefuzz-opt %s --tilefuzz-hoist-accumulators | FileCheck %s
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)'

// CHECK-LABEL: @disjoint
// CHECK: scf.for {{.*}} -> (vector<4xi32>, vector<4xi32>)
// CHECK-NOT: vector.transfer
// CHECK: scf.yield
func.func @disjoint(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %c4 = arith.constant 4 : index
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %high = vector.transfer_read %c[%c4], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %high : vector<4xi32>
    vector.transfer_write %new, %c[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    vector.transfer_write %old, %c[%c4] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// Lanes may mix when all of them are live.
// CHECK-LABEL: @unmasked_shuffle
// CHECK: iter_args
func.func @unmasked_shuffle(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %rotated = vector.shuffle %old, %old [1, 2, 3, 0] : vector<4xi32>, vector<4xi32>
    %new = arith.addi %old, %rotated : vector<4xi32>
    vector.transfer_write %new, %c[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// CHECK-LABEL: @computed_in_the_loop
// CHECK: memref.subview
// CHECK: vector.transfer_read
// CHECK: iter_args
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.yield
func.func @computed_in_the_loop(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  scf.for %k = %c0 to %c3 step %c1 {
    %view = memref.subview %c[4] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
    %m = vector.create_mask %c3 : vector<4xi1>
    %old = vector.mask %m { vector.transfer_read %view[%c0], %pad : memref<4xi32, strided<[1], offset: 4>>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    %same = memref.subview %c[4] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
    %n = vector.create_mask %c3 : vector<4xi1>
    vector.transfer_write %new, %same[%c0], %n : vector<4xi32>, memref<4xi32, strided<[1], offset: 4>>
  }
  return
}

// CHECK-LABEL: @two_reduction_loops
// CHECK: vector.transfer_read
// CHECK-NEXT: iter_args
// CHECK-NEXT: iter_args
func.func @two_reduction_loops(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %mask = vector.create_mask %c3 : vector<4xi1>
  scf.for %k = %c0 to %c3 step %c1 {
    scf.for %l = %c0 to %c3 step %c1 {
      %old = vector.transfer_read %c[%c0], %pad, %mask {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
      %new = arith.addi %old, %old : vector<4xi32>
      vector.transfer_write %new, %c[%c0], %mask {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    }
  }
  return
}

// The loop's other results pass through the guard, which compares as it does.
// CHECK-LABEL: @other_results
// CHECK: arith.cmpi ult
// CHECK: %[[R:.*]] = scf.if
// CHECK: scf.for unsigned
// CHECK: else
// CHECK-NEXT: scf.yield %c0_i8
// CHECK: return %[[R]]
func.func @other_results(%c: memref<8xi32>, %bits: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %three = arith.constant 3 : i8
  %n = arith.andi %bits, %three : i8
  %r = scf.for unsigned %k = %zero to %n step %one iter_args(%sum = %zero) -> i8 : i8 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    vector.transfer_write %new, %c[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
    %next = arith.addi %sum, %k : i8
    scf.yield %next : i8
  }
  return %r : i8
}

// CHECK-LABEL: @tensor_slices
// CHECK: %[[OUTER:.*]] = tensor.extract_slice %arg0
// CHECK: %[[INNER:.*]] = tensor.extract_slice %[[OUTER]]
// CHECK: vector.transfer_read %[[INNER]]
// CHECK: %[[LAST:.*]] = scf.for {{.*}} -> (vector<4xi32>)
// CHECK: vector.transfer_write %[[LAST]], %[[INNER]]
// CHECK-NEXT: tensor.insert_slice {{.*}} into %[[OUTER]]
// CHECK-NEXT: %[[R:.*]] = tensor.insert_slice {{.*}} into %arg0
// CHECK-NEXT: return %[[R]]
func.func @tensor_slices(%t: tensor<3x8xi32>) -> tensor<3x8xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %r = scf.for %k = %c0 to %c3 step %c1 iter_args(%c = %t) -> tensor<3x8xi32> {
    %row = tensor.extract_slice %c[1, 0] [1, 8] [1, 1] : tensor<3x8xi32> to tensor<8xi32>
    %part = tensor.extract_slice %row[1] [3] [2] : tensor<8xi32> to tensor<3xi32>
    %old = vector.transfer_read %part[%c0], %pad : tensor<3xi32>, vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    %newPart = vector.transfer_write %new, %part[%c0] : vector<4xi32>, tensor<3xi32>
    %newRow = tensor.insert_slice %newPart into %row[1] [3] [2] : tensor<3xi32> into tensor<8xi32>
    %next = tensor.insert_slice %newRow into %c[1, 0] [1, 8] [1, 1] : tensor<8xi32> into tensor<3x8xi32>
    scf.yield %next : tensor<3x8xi32>
  }
  return %r : tensor<3x8xi32>
}
