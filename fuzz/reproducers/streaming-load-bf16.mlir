module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<5xbf16>, %arg1: memref<5xbf16>) attributes {arm_locally_streaming, arm_new_za} {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg1[%c1] : memref<5xbf16>, vector<4xbf16>
    vector.store %0, %arg0[%c0] : memref<5xbf16>, vector<4xbf16>
    return
  }
}
