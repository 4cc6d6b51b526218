module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-to-vector-lowering{unroll})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x1xf32>) -> tensor<2x1xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<1x1xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<4x4xf32>
    %c0 = arith.constant 0 : index
    %0 = vector.insert_strided_slice %cst, %cst_0 {offsets = [3, 3], strides = [1, 1]} : vector<1x1xf32> into vector<4x4xf32>
    %1 = vector.transfer_write %0, %arg0[%c0, %c0] : vector<4x4xf32>, tensor<2x1xf32>
    return %1 : tensor<2x1xf32>
  }
}
