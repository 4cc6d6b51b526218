#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-contraction-prepare-for-mmt-lowering)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> vector<1x1xi32> {
    %cst = arith.constant dense<1> : vector<1x1xi32>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<minui>} %cst, %cst, %cst : vector<1x1xi32>, vector<1x1xi32> into vector<1x1xi32>
    return %0 : vector<1x1xi32>
  }
}
