#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-contraction-prepare-for-mmt-lowering)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1xi8>, %arg1: memref<4x1xi32>) {
    %cst = arith.constant dense<1> : vector<1x4xi32>
    %cst_0 = arith.constant dense<1> : vector<4x[4]xi32>
    %c0 = arith.constant 0 : index
    %c1_i8 = arith.constant 1 : i8
    %0 = vector.transfer_read %arg0[%c0, %c0], %c1_i8 : memref<1x1xi8>, vector<1x[4]xi8>
    %1 = arith.extui %0 : vector<1x[4]xi8> to vector<1x[4]xi32>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %1, %cst_0 : vector<1x4xi32>, vector<1x[4]xi32> into vector<4x[4]xi32>
    vector.transfer_write %2, %arg1[%c0, %c0] : vector<4x[4]xi32>, memref<4x1xi32>
    return
  }
}
