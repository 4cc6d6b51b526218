module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    "ownership-based-buffer-deallocation",
    "buffer-deallocation-simplification"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
    %false = arith.constant false
    %cast = tensor.cast %arg0 : tensor<1x2x2xi32> to tensor<?x?x?xi32>
    %cast_0 = tensor.cast %cast : tensor<?x?x?xi32> to tensor<1x2x2xi32>
    %0 = scf.if %false -> (tensor<1x2x2xi32>) {
      scf.yield %cast_0 : tensor<1x2x2xi32>
    } else {
      scf.yield %cast_0 : tensor<1x2x2xi32>
    }
    return %0 : tensor<1x2x2xi32>
  }
}
