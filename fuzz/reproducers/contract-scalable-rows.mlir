#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<2x2xi32>, %arg1: memref<2x1x1xi32>) {
    %cst = arith.constant dense<1> : vector<[4]x2xi32>
    %c0 = arith.constant 0 : index
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %cst, %cst : vector<2x2xi32>, vector<[4]x2xi32> into vector<[4]x2xi32>
    %1 = vector.broadcast %0 : vector<[4]x2xi32> to vector<2x[4]x2xi32>
    vector.transfer_write %1, %arg1[%c0, %c0, %c0] : vector<2x[4]x2xi32>, memref<2x1x1xi32>
    return
  }
}
