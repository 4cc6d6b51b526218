func.func @kernel(%a: memref<5x9xi8>, %b: memref<9x6xi8>, %c: memref<5x6xi32>) {
  linalg.matmul ins(%a, %b : memref<5x9xi8>, memref<9x6xi8>) outs(%c : memref<5x6xi32>)
  return
}
