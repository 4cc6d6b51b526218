module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 33685505>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi64>, %arg1: memref<2xbf16>) {
    %c0 = arith.constant 0 : index
    %c0_i64 = arith.constant 0 : i64
    %0 = vector.transfer_read %arg0[%c0], %c0_i64 : memref<2xi64>, vector<[2]xi64>
    %1 = arith.sitofp %0 : vector<[2]xi64> to vector<[2]xbf16>
    vector.transfer_write %1, %arg1[%c0] : vector<[2]xbf16>, memref<2xbf16>
    return
  }
}
