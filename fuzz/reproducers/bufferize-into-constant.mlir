module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : tensor<2xi32>
    %c-7 = arith.constant -7 : index
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg3 = %c-7 to %c0 step %c1 iter_args(%arg4 = %arg1) -> (tensor<2xi32>) {
      %2 = arith.remui %arg2, %cst : tensor<2xi32>
      scf.yield %2 : tensor<2xi32>
    }
    %1 = arith.addi %0, %arg0 : tensor<2xi32>
    return %1 : tensor<2xi32>
  }
}
