module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"]
} {
  func.func @kernel(%arg0: vector<3x3x1xf32>, %arg1: vector<1x3xf32>) -> vector<1x3xf32> {
    %0:3 = vector.to_elements %arg1 : vector<1x3xf32>
    %1 = vector.from_elements %0#2, %0#1, %0#0 : vector<1x3xf32>
    return %1 : vector<1x3xf32>
  }
}
