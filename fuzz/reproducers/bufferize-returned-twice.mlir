module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>},
    {argument = 3, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: i32, %arg3: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    %c0 = arith.constant 0 : index
    %0:2 = call @outlined(%arg1, %arg0, %c0, %c0, %arg3) : (tensor<1x1xf32>, tensor<2x1x1xf32>, index, index, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
    %inserted = tensor.insert %arg2 into %0#1[%c0] : tensor<1xi32>
    return %0#0, %inserted : tensor<1xi32>, tensor<1xi32>
  }
  func.func private @outlined(%arg0: tensor<1x1xf32>, %arg1: tensor<2x1x1xf32>, %arg2: index, %arg3: index, %arg4: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    return %arg4, %arg4 : tensor<1xi32>, tensor<1xi32>
  }
}
