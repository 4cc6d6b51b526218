module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<1xi32>) {
    %subview = memref.subview %arg0[0, 0] [1, 1] [2, 1] : memref<1x1xi32> to memref<1xi32, strided<[2]>>
    memref.copy %arg1, %subview : memref<1xi32> to memref<1xi32, strided<[2]>>
    return
  }
}
