// An outer product counts only if it runs.
// RUN: tilefuzz check %s --input 3=false --json | FileCheck %s --implicit-check-not=sme-outer-product
// RUN: tilefuzz check %s --input 3=true --json | FileCheck %s --check-prefixes=CHECK,RAN
// CHECK: "verdict":"pass"
// RAN-SAME: sme-outer-product
func.func @kernel(%a: memref<5x9xf32>, %b: memref<9x6xf32>, %c: memref<5x6xf32>, %run: i1) {
  scf.if %run {
    linalg.matmul ins(%a, %b : memref<5x9xf32>, memref<9x6xf32>) outs(%c : memref<5x6xf32>)
  }
  return
}
