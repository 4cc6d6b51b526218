module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<2xi8>) -> vector<1xbf16> {
    %0 = vector.bitcast %arg0 : vector<2xi8> to vector<1xi16>
    %1 = arith.bitcast %0 : vector<1xi16> to vector<1xbf16>
    return %1 : vector<1xbf16>
  }
}
