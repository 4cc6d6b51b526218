module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2xi32>) -> tensor<2xindex> {
    %0 = arith.index_cast %arg0 : tensor<2xi32> to tensor<2xindex>
    return %0 : tensor<2xindex>
  }
}
