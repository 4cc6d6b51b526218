// Fixed-size bf16 vectors avoid the one length that the backend cannot load.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize='scalable=false tile-columns=2' --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -O2 -mtriple=aarch64-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 | FileCheck %s

// CHECK: widening:
// CHECK: narrow:
func.func @widening(%a: memref<?x?xbf16>, %b: memref<?x?xbf16>, %c: memref<?x?xf32>) {
  linalg.matmul
      ins(%a, %b : memref<?x?xbf16>, memref<?x?xbf16>) outs(%c : memref<?x?xf32>)
  return
}

func.func @narrow(%a: memref<?x?xbf16>, %b: memref<?x?xbf16>, %c: memref<?x?xbf16>) {
  linalg.matmul
      ins(%a, %b : memref<?x?xbf16>, memref<?x?xbf16>) outs(%c : memref<?x?xbf16>)
  return
}
