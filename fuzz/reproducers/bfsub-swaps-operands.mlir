module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.features = "+sve2,+sve-b16b16",
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<4xbf16>, %arg1: vector<4xbf16>) -> vector<4xbf16> {
    %0 = arith.subf %arg1, %arg0 : vector<4xbf16>
    return %0 : vector<4xbf16>
  }
}
