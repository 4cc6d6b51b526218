module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "convert-vector-to-scf{lower-scalable}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<18xf32>, %arg1: memref<5x5xf32>) {
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 3.000000e+00 : f32
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [18, 18], strides: [7, 1] : memref<18xf32> to memref<18x18xf32, strided<[7, 1]>>
    %0 = vector.transfer_read %reinterpret_cast[%c0, %c0], %cst {in_bounds = [true, true]} : memref<18x18xf32, strided<[7, 1]>>, vector<3x[4]xf32>
    %1 = vector.transpose %0, [1, 0] : vector<3x[4]xf32> to vector<[4]x3xf32>
    %2 = vector.create_mask %c5, %c1 : vector<[4]x3xi1>
    vector.transfer_write %1, %arg1[%c0, %c0], %2 {in_bounds = [true, true]} : vector<[4]x3xf32>, memref<5x5xf32>
    return
  }
}
