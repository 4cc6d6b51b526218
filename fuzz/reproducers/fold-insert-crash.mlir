module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: memref<1x1xi32>, %arg2: memref<2xi32, strided<[1]>>) -> vector<2x2xi32> {
    %c0 = arith.constant 0 : index
    memref.store %arg0, %arg2[%c0] : memref<2xi32, strided<[1]>>
    %0 = vector.transfer_read %arg1[%c0, %c0], %arg0 : memref<1x1xi32>, vector<2x2xi32>
    %1 = vector.insert %arg0, %0 [0, 0] : i32 into vector<2x2xi32>
    return %1 : vector<2x2xi32>
  }
}
