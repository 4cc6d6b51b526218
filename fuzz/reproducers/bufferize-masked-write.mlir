module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries copy-before-write}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<1xf32>
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c0 : vector<1xi1>
    %1 = vector.transfer_write %cst, %arg0[%c0], %0 {in_bounds = [true]} : vector<1xf32>, tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
