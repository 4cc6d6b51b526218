// RUN: mlir-opt %s -affine-simplify-structures -mlir-print-local-scope | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found affine.max affine_map<(d0, d1)[s0] -> (d0 * -8 + (d0 floordiv 4) * 32, s0, 4)>

// affine-simplify-structures gives code that crashes: 'affine.max' at an affine
// expression overflows.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: affine.max affine_map<(d0, d1)[s0] -> (d0 * -8 + (d0 floordiv 4) * 32, s0, 4)>(%{{.*}}, %{{.*}})[%{{.*}}]
#map = affine_map<(d0, d1)[s0] -> ((d0 mod 4) * -8, s0, 4)>
func.func @kernel(%arg0: i64) -> index {
  %c0 = arith.constant 0 : index
  %0 = arith.index_cast %arg0 : i64 to index
  %1 = affine.max #map(%0, %c0)[%c0]
  return %1 : index
}
