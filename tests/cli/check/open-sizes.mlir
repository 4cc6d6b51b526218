// Dynamic sizes and scalars are chosen to fit each kind of op, and the full
// pipeline takes whatever it is given.
// RUN: tilefuzz check %s --svl 128,512 --json | FileCheck %s
// CHECK-COUNT-13: "verdict":"pass"

func.func @conv(%i: tensor<?x?x?x?xf32>, %f: tensor<?x?x?x?xf32>, %o: tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32> {
  %r = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>}
      ins(%i, %f : tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%o : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  return %r : tensor<?x?x?x?xf32>
}

func.func @pack(%s: tensor<?x?xf32>, %d: tensor<?x?x4x2xf32>, %pad: f32) -> tensor<?x?x4x2xf32> {
  %r = linalg.pack %s padding_value(%pad : f32) inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %d : tensor<?x?xf32> -> tensor<?x?x4x2xf32>
  return %r : tensor<?x?x4x2xf32>
}

func.func @unpack(%s: tensor<?x?x4x2xi32>, %d: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %r = linalg.unpack %s inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %d : tensor<?x?x4x2xi32> -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

func.func @pad(%s: tensor<?x3xf16>, %high: index, %v: f16) -> tensor<?x5xf16> {
  %r = tensor.pad %s low[1, 2] high[%high, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f16
  } : tensor<?x3xf16> to tensor<?x5xf16>
  return %r : tensor<?x5xf16>
}

func.func @concat(%a: tensor<?x?xi8>, %b: tensor<?x?xi8>) -> tensor<?x?xi8> {
  %r = tensor.concat dim(1) %a, %b : (tensor<?x?xi8>, tensor<?x?xi8>) -> tensor<?x?xi8>
  return %r : tensor<?x?xi8>
}

func.func @expand(%a: tensor<?xf32>, %n: index) -> tensor<?x4xf32> {
  %r = tensor.expand_shape %a [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

func.func @softmax(%a: tensor<?x?xf32>, %o: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = linalg.softmax dimension(1) ins(%a : tensor<?x?xf32>) outs(%o : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func private @callee(%a: memref<?x?xbf16>, %b: memref<?x?xbf16>, %c: memref<?x?xf32>) {
  linalg.matmul ins(%a, %b : memref<?x?xbf16>, memref<?x?xbf16>) outs(%c : memref<?x?xf32>)
  return
}

func.func @main(%a: memref<?x?xbf16>, %b: memref<?x?xbf16>, %c: memref<?x?xf32>) {
  call @callee(%a, %b, %c) : (memref<?x?xbf16>, memref<?x?xbf16>, memref<?x?xf32>) -> ()
  call @callee(%a, %b, %c) : (memref<?x?xbf16>, memref<?x?xbf16>, memref<?x?xf32>) -> ()
  return
}

func.func @gather(%table: tensor<?xf64>, %at: tensor<?xi32>, %o: tensor<?xf64>) -> tensor<?xf64> {
  %r = linalg.map ins(%at : tensor<?xi32>) outs(%o : tensor<?xf64>) (%i: i32, %unused: f64) {
    %j = arith.index_cast %i : i32 to index
    %v = tensor.extract %table[%j] : tensor<?xf64>
    linalg.yield %v : f64
  }
  return %r : tensor<?xf64>
}

func.func @divide(%a: memref<?xi32>, %b: memref<?xi32>, %x: memref<?xf32>, %y: memref<?xf32>) {
  linalg.div ins(%a, %b : memref<?xi32>, memref<?xi32>) outs(%a : memref<?xi32>)
  linalg.div ins(%x, %y : memref<?xf32>, memref<?xf32>) outs(%x : memref<?xf32>)
  return
}

func.func @slices(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %at: index, %n: index, %step: index) -> tensor<?x?xf32> {
  %s = tensor.extract_slice %a[%at, 0] [%n, 2] [%step, 1] : tensor<?x?xf32> to tensor<?x2xf32>
  %r = tensor.insert_slice %s into %b[0, %at] [%n, 2] [1, 1] : tensor<?x2xf32> into tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @elementwise(%a: tensor<?x3xi16>, %b: tensor<?x3xi16>) -> tensor<?x3xi16> {
  %r = arith.maxui %a, %b : tensor<?x3xi16>
  return %r : tensor<?x3xi16>
}
