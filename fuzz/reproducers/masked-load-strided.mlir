module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2, 3, 4>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<4xi32>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %mask = arith.constant dense<[false, true]> : vector<2xi1>
    %zeros = arith.constant dense<0> : vector<2xi32>
    %view = memref.subview %arg0[0] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2]>>
    %0 = vector.maskedload %view[%c0], %mask, %zeros : memref<2xi32, strided<[2]>>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    return %0 : vector<2xi32>
  }
}
