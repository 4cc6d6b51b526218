// RUN: mlir-opt %s --unguarded-cancel-transposes

func.func @rotate(%x: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %e0 = tensor.empty() : tensor<3x4x2xf32>
  %0 = linalg.transpose ins(%x : tensor<2x3x4xf32>) outs(%e0 : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %e1 = tensor.empty() : tensor<2x3x4xf32>
  %1 = linalg.transpose ins(%0 : tensor<3x4x2xf32>) outs(%e1 : tensor<2x3x4xf32>) permutation = [2, 0, 1]
  return %1 : tensor<2x3x4xf32>
}
