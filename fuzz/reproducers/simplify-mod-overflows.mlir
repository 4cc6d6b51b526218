#map = affine_map<(d0, d1)[s0] -> ((d0 mod 4) * -8, s0, 4)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-simplify-structures)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 4611686018427387903>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i64) -> index {
    %c0 = arith.constant 0 : index
    %0 = arith.index_cast %arg0 : i64 to index
    %1 = affine.max #map(%0, %c0)[%c0]
    return %1 : index
  }
}
