module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-scalar-vector-transfer-lowering)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.100000e+01 : f32
    %0 = vector.create_mask %c1 : vector<1xi1>
    %1 = vector.transfer_read %arg1[%c0, %c0], %cst {in_bounds = [true]} : memref<2x2xf32>, vector<1xf32>
    vector.mask %0 { vector.transfer_write %1, %arg0[%c0, %c0] {in_bounds = [true]} : vector<1xf32>, memref<2x2xf32> } : vector<1xi1>
    return
  }
}
