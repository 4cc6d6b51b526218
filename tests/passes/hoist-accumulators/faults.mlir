// Each planted fault makes the rewrite that its rule forbids.
// CHECK: "verdict":{{ ?}}"[[VERDICT]]"

// RUN: mlir-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-accumulators-place))' | FileCheck %s --check-prefix=PLACE
// PLACE-LABEL: @place(
// PLACE-NOT: return
// PLACE: iter_args
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --entry place --input 0=1,2,3,4,5,6,7,8
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json --entry place --input 0=1,2,3,4,5,6,7,8 \
// RUN:   --pipeline 'func.func(fault-hoist-accumulators-place)' | FileCheck %s -DVERDICT=mismatch
func.func @place(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    vector.transfer_write %new, %c[%c1] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// RUN: mlir-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-accumulators-mask))' | FileCheck %s --check-prefix=MASK
// MASK-LABEL: @mask(
// MASK-NOT: return
// MASK: iter_args
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --entry mask --input 0=1,2,3,4,5,6,7,8
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json --entry mask --input 0=1,2,3,4,5,6,7,8 \
// RUN:   --pipeline 'func.func(fault-hoist-accumulators-mask)' | FileCheck %s -DVERDICT=mismatch
func.func @mask(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %mask = vector.create_mask %c3 : vector<4xi1>
  %narrow = vector.create_mask %c1 : vector<4xi1>
  %step = arith.constant dense<1> : vector<4xi32>
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad, %narrow {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %step : vector<4xi32>
    vector.transfer_write %new, %c[%c0], %mask {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// RUN: mlir-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-accumulators-invariant))' | FileCheck %s --check-prefix=INVARIANT
// INVARIANT-LABEL: @invariant(
// INVARIANT-NOT: return
// INVARIANT: iter_args
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --entry invariant --input 0=1,2,3,4,5,6,7,8
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json --entry invariant --input 0=1,2,3,4,5,6,7,8 \
// RUN:   --pipeline 'func.func(fault-hoist-accumulators-invariant)' | FileCheck %s -DVERDICT=mismatch
func.func @invariant(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%k], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    vector.transfer_write %new, %c[%k] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// RUN: mlir-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-accumulators-lanes))' | FileCheck %s --check-prefix=LANES
// LANES-LABEL: @lanes(
// LANES-NOT: return
// LANES: iter_args
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --entry lanes --input 0=1,2,3,4,5,6,7,8
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json --entry lanes --input 0=1,2,3,4,5,6,7,8 \
// RUN:   --pipeline 'func.func(fault-hoist-accumulators-lanes)' | FileCheck %s -DVERDICT=mismatch
func.func @lanes(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %mask = vector.create_mask %c3 : vector<4xi1>
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad, %mask {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %rotated = vector.shuffle %old, %old [1, 2, 3, 0] : vector<4xi32>, vector<4xi32>
    %new = arith.addi %old, %rotated : vector<4xi32>
    vector.transfer_write %new, %c[%c0], %mask {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// RUN: mlir-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-accumulators-exclusive))' | FileCheck %s --check-prefix=EXCLUSIVE
// EXCLUSIVE-LABEL: @exclusive(
// EXCLUSIVE-NOT: return
// EXCLUSIVE: iter_args
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --entry exclusive --input 0=1,2,3,4,5,6,7,8
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json --entry exclusive --input 0=1,2,3,4,5,6,7,8 \
// RUN:   --pipeline 'func.func(fault-hoist-accumulators-exclusive)' | FileCheck %s -DVERDICT=mismatch
func.func @exclusive(%c: memref<8xi32>, %other: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %pick = arith.constant true
  %either = arith.select %pick, %c, %other : memref<8xi32>
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %first = memref.load %either[%c0] : memref<8xi32>
    %step = vector.broadcast %first : i32 to vector<4xi32>
    %new = arith.addi %old, %step : vector<4xi32>
    vector.transfer_write %new, %c[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// RUN: mlir-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-accumulators-zero-trip))' | FileCheck %s --check-prefix=ZERO-TRIP
// ZERO-TRIP-LABEL: @zero_trip(
// ZERO-TRIP-NOT: scf.if
// ZERO-TRIP: iter_args
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --entry zero_trip --input 1=0 --input 2=8
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json --entry zero_trip --input 1=0 --input 2=8 \
// RUN:   --pipeline 'func.func(fault-hoist-accumulators-zero-trip)' | FileCheck %s -DVERDICT=memory-error
func.func @zero_trip(%c: memref<8xi32>, %n: index, %at: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  scf.for %k = %c0 to %n step %c1 {
    %old = vector.transfer_read %c[%at], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    vector.transfer_write %new, %c[%at] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

// RUN: mlir-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-accumulators-self-copy))' | FileCheck %s --check-prefix=SELF-COPY
// SELF-COPY-LABEL: @self_copy(
// SELF-COPY-NOT: memref.copy
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --entry self_copy --input 0=1,2,3,4,5,6,7,8
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json --entry self_copy --input 0=1,2,3,4,5,6,7,8 \
// RUN:   --pipeline 'func.func(fault-hoist-accumulators-self-copy)' | FileCheck %s -DVERDICT=mismatch
func.func @self_copy(%c: memref<8xi32>) {
  %low = memref.subview %c[0] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1]>>
  %high = memref.subview %c[4] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
  memref.copy %low, %high : memref<4xi32, strided<[1]>> to memref<4xi32, strided<[1], offset: 4>>
  return
}
