// A copy goes only if its source is its destination.
// RUN: tilefuzz-opt %s --tilefuzz-hoist-accumulators | FileCheck %s
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)'

// CHECK-LABEL: @buffers
// CHECK-NOT: copy
// CHECK: memref.copy %{{.*}} to memref<4xi32, strided<[1]>>
// CHECK-NEXT: return
func.func @buffers(%c: memref<8xi32>) {
  %high = memref.subview %c[4] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
  %same = memref.subview %c[4] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
  %low = memref.subview %c[0] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1]>>
  linalg.copy ins(%c : memref<8xi32>) outs(%c : memref<8xi32>)
  memref.copy %high, %same : memref<4xi32, strided<[1], offset: 4>> to memref<4xi32, strided<[1], offset: 4>>
  memref.copy %high, %low : memref<4xi32, strided<[1], offset: 4>> to memref<4xi32, strided<[1]>>
  return
}

// CHECK-LABEL: @tensors
// CHECK-NEXT: tensor.extract_slice %arg0[4]
// CHECK-NEXT: tensor.insert_slice %{{.*}} into %arg0[0]
// CHECK-NEXT: return
func.func @tensors(%t: tensor<8xi32>) -> tensor<8xi32> {
  %high = tensor.extract_slice %t[4] [4] [1] : tensor<8xi32> to tensor<4xi32>
  %same = tensor.insert_slice %high into %t[4] [4] [1] : tensor<4xi32> into tensor<8xi32>
  %r = tensor.insert_slice %high into %same[0] [4] [1] : tensor<4xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}
