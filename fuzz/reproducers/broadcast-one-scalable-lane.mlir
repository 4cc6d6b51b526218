module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 256, vl = 256}]
} {
  func.func @kernel(%arg0: memref<2xi64>, %arg1: i64) {
    %c0 = arith.constant 0 : index
    %0 = vector.broadcast %arg1 : i64 to vector<[1]xi64>
    vector.store %0, %arg0[%c0] : memref<2xi64>, vector<[1]xi64>
    return
  }
}
