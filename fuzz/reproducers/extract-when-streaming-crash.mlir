module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<2x4x4xi64>) -> (vector<2x4x4xbf16>, vector<2x2xi64>) {
    %cst = arith.constant dense<1> : vector<[2]xi64>
    %0 = arith.uitofp %arg0 : vector<2x4x4xi64> to vector<2x4x4xbf16>
    %1 = vector.scalable.extract %cst[0] : vector<2xi64> from vector<[2]xi64>
    %2 = vector.broadcast %1 : vector<2xi64> to vector<2x2xi64>
    return %0, %2 : vector<2x4x4xbf16>, vector<2x2xi64>
  }
}
