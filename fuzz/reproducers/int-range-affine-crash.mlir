module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    "func.func(convert-linalg-to-affine-loops)",
    "int-range-optimizations"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x?xi32>) -> tensor<1x?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.fill ins(%c1_i32 : i32) outs(%arg0 : tensor<1x?xi32>) -> tensor<1x?xi32>
    return %0 : tensor<1x?xi32>
  }
}
