module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "flatten-memref"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x3xf32>, %arg1: memref<1x2xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %subview = memref.subview %arg0[0, 0] [1, 2] [1, 2] : memref<1x3xf32> to memref<1x2xf32, strided<[3, 2]>>
    %0 = vector.transfer_read %subview[%c0, %c0], %cst {in_bounds = [true]} : memref<1x2xf32, strided<[3, 2]>>, vector<2xf32>
    vector.transfer_write %0, %arg1[%c0, %c0] : vector<2xf32>, memref<1x2xf32>
    return
  }
}
