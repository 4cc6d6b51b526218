// Each loop breaks one rule, and stays as it is.
// RUN: tilefuzz-opt %s --tilefuzz-hoist-accumulators=remarks --verify-diagnostics -o %t.after
// RUN: tilefuzz-opt %s | diff - %t.after

func.func @place(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  // expected-remark @below {{different places}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    vector.transfer_write %new, %c[%c1] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @mask(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %mask = vector.create_mask %c3 : vector<4xi1>
  %narrow = vector.create_mask %c1 : vector<4xi1>
  %step = arith.constant dense<1> : vector<4xi32>
  // expected-remark @below {{different masks}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad, %narrow {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %step : vector<4xi32>
    vector.transfer_write %new, %c[%c0], %mask {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @invariant(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  // expected-remark @below {{changes between iterations}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%k], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    vector.transfer_write %new, %c[%k] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @lanes(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %mask = vector.create_mask %c3 : vector<4xi1>
  // expected-remark @below {{masked-off lanes may reach live ones}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad, %mask {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %rotated = vector.shuffle %old, %old [1, 2, 3, 0] : vector<4xi32>, vector<4xi32>
    %new = arith.addi %old, %rotated : vector<4xi32>
    vector.transfer_write %new, %c[%c0], %mask {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @exclusive(%c: memref<8xi32>, %other: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %pick = arith.constant true
  %either = arith.select %pick, %c, %other : memref<8xi32>
  // expected-remark @below {{another op in the loop may touch}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %first = memref.load %either[%c0] : memref<8xi32>
    %step = vector.broadcast %first : i32 to vector<4xi32>
    %new = arith.addi %old, %step : vector<4xi32>
    vector.transfer_write %new, %c[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @changing_mask(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  // expected-remark @below {{changes between iterations}}
  scf.for %k = %c0 to %c3 step %c1 {
    %mask = vector.create_mask %k : vector<4xi1>
    %old = vector.transfer_read %c[%c0], %pad, %mask {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %old : vector<4xi32>
    vector.transfer_write %new, %c[%c0], %mask {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @out_of_bounds_lanes(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %c5 = arith.constant 5 : index
  // expected-remark @below {{masked-off lanes may reach live ones}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c5], %pad : memref<8xi32>, vector<4xi32>
    %rotated = vector.shuffle %old, %old [1, 2, 3, 0] : vector<4xi32>, vector<4xi32>
    %new = arith.addi %old, %rotated : vector<4xi32>
    vector.transfer_write %new, %c[%c5] : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @division(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  %mask = vector.create_mask %c3 : vector<4xi1>
  %large = arith.constant dense<1000> : vector<4xi32>
  // expected-remark @below {{masked-off lanes may reach live ones}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad, %mask {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %divisor = arith.addi %old, %large : vector<4xi32>
    %new = arith.divsi %large, %divisor : vector<4xi32>
    vector.transfer_write %new, %c[%c0], %mask {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @overlapping_transfer(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  // expected-remark @below {{another op in the loop may touch}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %next = vector.transfer_read %c[%c3], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    %new = arith.addi %old, %next : vector<4xi32>
    vector.transfer_write %new, %c[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @call(%c: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  // expected-remark @below {{another op in the loop may touch}}
  scf.for %k = %c0 to %c3 step %c1 {
    %old = vector.transfer_read %c[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
    func.call @place(%c) : (memref<8xi32>) -> ()
    %new = arith.addi %old, %old : vector<4xi32>
    vector.transfer_write %new, %c[%c0] {in_bounds = [true]} : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @tensor_read_elsewhere(%t: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0 : i32
  // expected-remark @below {{another op in the loop may touch}}
  %r = scf.for %k = %c0 to %c3 step %c1 iter_args(%c = %t) -> tensor<8xi32> {
    %old = vector.transfer_read %c[%c0], %pad : tensor<8xi32>, vector<4xi32>
    %first = tensor.extract %c[%c0] : tensor<8xi32>
    %step = vector.broadcast %first : i32 to vector<4xi32>
    %new = arith.addi %old, %step : vector<4xi32>
    %next = vector.transfer_write %new, %c[%c0] : vector<4xi32>, tensor<8xi32>
    scf.yield %next : tensor<8xi32>
  }
  return %r : tensor<8xi32>
}
