module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<8xbf16>, %arg1: vector<8xi1>, %arg2: vector<8xbf16>) {
    %c0 = arith.constant 0 : index
    vector.maskedstore %arg0[%c0], %arg1, %arg2 : memref<8xbf16>, vector<8xi1>, vector<8xbf16>
    return
  }
}
