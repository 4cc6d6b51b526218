module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-unrolling-patterns)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<3x1x1xi32>, %arg1: tensor<3x1x1xi32>) -> tensor<3x1x1xi32> {
    %c0 = arith.constant 0 : index
    %c11_i32 = arith.constant 11 : i32
    %0 = vector.transfer_read %arg1[%c0, %c0, %c0], %c11_i32 : tensor<3x1x1xi32>, vector<3x4x4xi32>
    %1 = vector.transpose %0, [1, 0, 2] : vector<3x4x4xi32> to vector<4x3x4xi32>
    %2 = vector.shape_cast %1 : vector<4x3x4xi32> to vector<3x4x4xi32>
    %3 = vector.transfer_write %2, %arg0[%c0, %c0, %c0] : vector<3x4x4xi32>, tensor<3x1x1xi32>
    return %3 : tensor<3x1x1xi32>
  }
}
