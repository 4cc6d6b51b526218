module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %0 = scf.index_switch %c0 -> tensor<2x2xf32> 
    case 0 {
      scf.yield %arg0 : tensor<2x2xf32>
    }
    case 1 {
      scf.yield %arg0 : tensor<2x2xf32>
    }
    default {
      scf.yield %arg0 : tensor<2x2xf32>
    }
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %arg0, %1 : tensor<2x2xf32>, tensor<2x2xf32>
  }
}
