module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "cse"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -27, 20, -14, 7, 25, -3, -40, 43, 15, -16, -6, 1, 33, -9, -29>},
    {argument = 1, values = array<i64: -43, 5, -1, 19, 45, -22, -29, 26, -18, -41, 11, 24, -3, -32, 15, 40, 42, 47>},
    {argument = 2, values = array<i64: 17, 14, -38, -32, -47, -6, 15, 36, 22, -35, -4, 16, -1, -3, 18, 43, 26, -8, -23, 12, -10, -40, 34, 39, -11, -44, 29, 9, 45, -21>},
    {argument = 3, values = array<i64: 5>},
    {argument = 4, values = array<i64: 6>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 2048}]
} {
  func.func @kernel(%arg0: memref<3x5xf32>, %arg1: memref<3x6xf32>, %arg2: memref<5x6xf32>, %arg3: index, %arg4: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.create_mask %arg3 : vector<[8]xi1>
    %1 = vector.create_mask %arg4 : vector<[8]xi1>
    %2 = vector.create_mask %arg3, %arg4 : vector<[8]x[8]xi1>
    scf.for %arg5 = %c0 to %c3 step %c1 {
      %3 = vector.transfer_read %arg0[%arg5, %c0], %cst, %0 {in_bounds = [true]} : memref<3x5xf32>, vector<[8]xf32>
      %4 = vector.transfer_read %arg1[%arg5, %c0], %cst, %1 {in_bounds = [true]} : memref<3x6xf32>, vector<[8]xf32>
      %5 = vector.transfer_read %arg2[%c0, %c0], %cst, %2 {in_bounds = [true, true]} : memref<5x6xf32>, vector<[8]x[8]xf32>
      %6 = vector.mask %2 { vector.outerproduct %3, %4, %5 {kind = #vector.kind<add>} : vector<[8]xf32>, vector<[8]xf32> } : vector<[8]x[8]xi1> -> vector<[8]x[8]xf32>
      vector.transfer_write %6, %arg2[%c0, %c0], %2 {in_bounds = [true, true]} : vector<[8]x[8]xf32>, memref<5x6xf32>
    }
    return
  }
}
