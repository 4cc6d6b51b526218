module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>},
    {argument = 1, values = array<i64: 9>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x16xi32>, %arg1: index) -> vector<16xi32> {
    %cst = arith.constant dense<1> : vector<[16]xi32>
    %c0 = arith.constant 0 : index
    %0 = vector.scalable.extract %cst[0] : vector<16xi32> from vector<[16]xi32>
    %1 = vector.create_mask %arg1 : vector<16xi1>
    %2 = vector.expandload %arg0[%c0, %c0], %1, %0 : memref<1x16xi32>, vector<16xi1>, vector<16xi32> into vector<16xi32>
    return %2 : vector<16xi32>
  }
}
