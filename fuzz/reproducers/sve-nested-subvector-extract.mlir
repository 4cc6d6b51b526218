module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2, 3>},
    {argument = 1, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<8xi32>, %arg1: memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0] : memref<8xi32>, vector<[4]xi32>
    %1 = vector.scalable.extract %0[2] : vector<[2]xi32> from vector<[4]xi32>
    %2 = vector.scalable.extract %1[0] : vector<2xi32> from vector<[2]xi32>
    vector.store %2, %arg1[%c0] : memref<2xi32>, vector<2xi32>
    return
  }
}
