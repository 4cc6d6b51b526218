// Tensor programs lower, each with only the steps that it asks for.
// RUN: tilefuzz-opt %s --split-input-file --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --split-input-file --mlir-to-llvmir | FileCheck %s

// CHECK: define {{.*}} @pad(
func.func @pad(%x: tensor<?x3xf32>, %low: index) -> tensor<?x5xf32> {
  %fill = arith.constant 7.0 : f32
  %r = tensor.pad %x low[%low, 1] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %fill : f32
  } : tensor<?x3xf32> to tensor<?x5xf32>
  return %r : tensor<?x5xf32>
}

// -----

// CHECK: define {{.*}} @pack(
func.func @pack(%x: tensor<7x5xf32>) -> tensor<7x5xf32> {
  %fill = arith.constant 0.0 : f32
  %tiles = tensor.empty() : tensor<3x2x4x2xf32>
  %packed = linalg.pack %x padding_value(%fill : f32) outer_dims_perm = [1, 0]
      inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %tiles : tensor<7x5xf32> -> tensor<3x2x4x2xf32>
  %flat = tensor.empty() : tensor<7x5xf32>
  %r = linalg.unpack %packed outer_dims_perm = [1, 0]
      inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %flat : tensor<3x2x4x2xf32> -> tensor<7x5xf32>
  return %r : tensor<7x5xf32>
}

// -----

// CHECK: define {{.*}} @dynamic_pack(
func.func @dynamic_pack(%x: tensor<?xf32>, %tiles: tensor<?x4xf32>) -> (tensor<?x4xf32>, tensor<?xf32>) {
  %fill = arith.constant 0.0 : f32
  %packed = linalg.pack %x padding_value(%fill : f32) inner_dims_pos = [0] inner_tiles = [4]
      into %tiles : tensor<?xf32> -> tensor<?x4xf32>
  %r = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [4] into %x : tensor<?x4xf32> -> tensor<?xf32>
  return %packed, %r : tensor<?x4xf32>, tensor<?xf32>
}

// -----

// CHECK: define {{.*}} @softmax(
func.func @softmax(%x: tensor<2x5xf32>, %out: tensor<2x5xf32>) -> tensor<2x5xf32> {
  %r = linalg.softmax dimension(1) ins(%x : tensor<2x5xf32>) outs(%out : tensor<2x5xf32>) -> tensor<2x5xf32>
  return %r : tensor<2x5xf32>
}

// -----

// CHECK: define {{.*}} @concat(
func.func @concat(%x: tensor<?x2xi32>, %y: tensor<3x2xi32>) -> tensor<?x2xi32> {
  %r = tensor.concat dim(0) %x, %y : (tensor<?x2xi32>, tensor<3x2xi32>) -> tensor<?x2xi32>
  return %r : tensor<?x2xi32>
}

// -----

// CHECK: define {{.*}} @generate(
func.func @generate(%n: index) -> tensor<?xindex> {
  %r = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  return %r : tensor<?xindex>
}

// -----

// CHECK: define {{.*}} @elementwise(
func.func @elementwise(%x: tensor<?xf32>, %y: tensor<3xi32>) -> (tensor<?xf32>, tensor<3xi32>) {
  %table = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %r = math.exp %x : tensor<?xf32>
  %s = arith.addi %y, %table : tensor<3xi32>
  return %r, %s : tensor<?xf32>, tensor<3xi32>
}

// -----

// CHECK: define {{.*}} @reshapes(
func.func @reshapes(%x: tensor<4x6xf32>, %shape: tensor<2xindex>) -> (tensor<6xf32>, tensor<?x?xf32>) {
  %part = tensor.extract_slice %x[1, 0] [2, 3] [1, 2] : tensor<4x6xf32> to tensor<2x3xf32>
  %flat = tensor.collapse_shape %part [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %r = tensor.reshape %x(%shape) : (tensor<4x6xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return %flat, %r : tensor<6xf32>, tensor<?x?xf32>
}

// -----

// CHECK: define {{.*}} @forall(
func.func @forall(%x: tensor<8xf32>, %out: tensor<8xf32>) -> tensor<8xf32> {
  %r = scf.forall (%i) = (0) to (8) step (2) shared_outs(%shared = %out) -> tensor<8xf32> {
    %part = tensor.extract_slice %x[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %shared[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  }
  return %r : tensor<8xf32>
}

// -----

// CHECK: define {{.*}} @boundary(
func.func @boundary(%x: memref<4xf32>, %y: memref<4xf32>) {
  %t = bufferization.to_tensor %x restrict : memref<4xf32> to tensor<4xf32>
  %r = arith.negf %t : tensor<4xf32>
  bufferization.materialize_in_destination %r in writable %y : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK: define {{.*}} @to_buffer(
func.func @to_buffer(%x: tensor<4xf32>, %i: index) -> f32 {
  %m = bufferization.to_buffer %x read_only : tensor<4xf32> to memref<4xf32>
  %r = memref.load %m[%i] : memref<4xf32>
  return %r : f32
}
