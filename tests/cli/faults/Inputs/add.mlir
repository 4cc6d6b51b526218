func.func @add(%a: memref<37xf32>, %b: memref<37xf32>, %c: memref<37xf32>) {
  linalg.add ins(%a, %b : memref<37xf32>, memref<37xf32>) outs(%c : memref<37xf32>)
  return
}
