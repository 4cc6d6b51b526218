func.func @matmul(%a: memref<5x3xf32>, %b: memref<3x6xf32>, %c: memref<5x6xf32>) {
  linalg.matmul ins(%a, %b : memref<5x3xf32>, memref<3x6xf32>) outs(%c : memref<5x6xf32>)
  return
}
