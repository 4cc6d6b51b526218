#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(arith-emulate-unsupported-floats{source-types=bf16,f16})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1xf16>, %arg1: vector<1x1xf16>) -> vector<1xf16> {
    %cst = arith.constant dense<true> : vector<1x1xi1>
    %0 = vector.mask %cst { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg0 : vector<1xf16>, vector<1x1xf16> into vector<1xf16> } : vector<1x1xi1> -> vector<1xf16>
    return %0 : vector<1xf16>
  }
}
