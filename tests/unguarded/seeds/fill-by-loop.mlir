// RUN: mlir-opt %s --unguarded-fill-by-loop

func.func @splat(%v: f32, %init: tensor<16xf32>) -> tensor<16xf32> {
  %r = linalg.fill ins(%v : f32) outs(%init : tensor<16xf32>) -> tensor<16xf32>
  return %r : tensor<16xf32>
}
