module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1xi64>, %arg1: i64, %arg2: memref<2x1xi64>) -> (vector<1xi64>, vector<2xi64>) {
    %cst = arith.constant dense<1> : vector<[2]xi64>
    %c0 = arith.constant 0 : index
    %0 = vector.multi_reduction <xor>, %arg0, %arg1 [0] : vector<1xi64> to i64
    %1 = vector.scalable.extract %cst[1] : vector<1xi64> from vector<[2]xi64>
    %2 = vector.transfer_read %arg2[%c0, %c0], %0 : memref<2x1xi64>, vector<2xi64>
    return %1, %2 : vector<1xi64>, vector<2xi64>
  }
}
