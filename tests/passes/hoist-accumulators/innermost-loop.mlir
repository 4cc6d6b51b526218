// The innermost loop of a dynamic matmul holds outer products, and no load,
// store or move of ZA, and no loop within it.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize --tilefuzz-hoist-accumulators --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -O2 -mtriple=aarch64-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 > %t.single
// RUN: tilefuzz-opt %s --tilefuzz-vectorize='tile-rows=2 tile-columns=2' --tilefuzz-hoist-accumulators --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -O2 -mtriple=aarch64-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 > %t.multiple
// RUN: tilefuzz-opt %s --tilefuzz-vectorize --tilefuzz-lower-to-sme \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -O2 -mtriple=aarch64-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 > %t.unhoisted
// RUN: awk -f %S/Inputs/outer-product-loops.awk %t.single | FileCheck %s -DCOUNT=1
// RUN: awk -f %S/Inputs/outer-product-loops.awk %t.multiple | FileCheck %s -DCOUNT=4
// RUN: awk -f %S/Inputs/outer-product-loops.awk %t.unhoisted | not grep outer

// CHECK: f32: [[COUNT]] outer products, 0 other uses of ZA
// CHECK-NEXT: widening: [[COUNT]] outer products, 0 other uses of ZA

func.func @f32(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.matmul
      ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

func.func @widening(%a: memref<?x?xi8>, %b: memref<?x?xi8>, %c: memref<?x?xi32>) {
  linalg.matmul
      ins(%a, %b : memref<?x?xi8>, memref<?x?xi8>) outs(%c : memref<?x?xi32>)
  return
}
