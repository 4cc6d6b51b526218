#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-fold-arith-extf-into-vector-contract-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1x1xi8>, %arg1: memref<1x2xi32>) {
    %cst = arith.constant dense<10> : vector<1x1xi8>
    %cst_0 = arith.constant dense<65536> : vector<1x1xi32>
    %c0 = arith.constant 0 : index
    %0 = arith.extsi %cst : vector<1x1xi8> to vector<1x1xi32>
    %1 = arith.extsi %arg0 : vector<1x1xi8> to vector<1x1xi32>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<mul>} %0, %1, %cst_0 : vector<1x1xi32>, vector<1x1xi32> into vector<1x1xi32>
    vector.transfer_write %2, %arg1[%c0, %c0] : vector<1x1xi32>, memref<1x2xi32>
    return
  }
}
