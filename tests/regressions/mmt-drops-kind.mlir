// RUN: mlir-opt %s -test-vector-contraction-prepare-for-mmt-lowering -mlir-print-local-scope | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affi

// test-vector-contraction-prepare-for-mmt-lowering gives wrong values: result 0
// at [0, 0]: expected 1, got 2.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %{{.*}}, %{{.*}}, %{{.*}} : vector<1x1xi32>, vector<1x1xi32> into vector<1x1xi32>
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @kernel() -> vector<1x1xi32> {
  %cst = arith.constant dense<1> : vector<1x1xi32>
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<minui>} %cst, %cst, %cst : vector<1x1xi32>, vector<1x1xi32> into vector<1x1xi32>
  return %0 : vector<1x1xi32>
}
