module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-extract-strided-slice-lowering)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : vector<2xi32>
    %c0 = arith.constant 0 : index
    %c-13_i32 = arith.constant -13 : i32
    %0 = vector.transfer_write %cst, %arg0[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    %1 = vector.create_mask %c1 : vector<2xi1>
    %2 = vector.mask %1 { vector.transfer_read %0[%c0], %c-13_i32 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    %3 = vector.transfer_write %2, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    return %3 : tensor<2xi32>
  }
}
