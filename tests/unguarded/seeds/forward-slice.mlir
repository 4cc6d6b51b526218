// RUN: mlir-opt %s --unguarded-forward-slice

func.func @round_trip(%tile: tensor<4x4xf32>, %whole: tensor<16x16xf32>) -> tensor<4x4xf32> {
  %0 = tensor.insert_slice %tile into %whole[2, 4] [4, 4] [1, 1] : tensor<4x4xf32> into tensor<16x16xf32>
  %1 = tensor.extract_slice %0[2, 4] [4, 4] [1, 1] : tensor<16x16xf32> to tensor<4x4xf32>
  return %1 : tensor<4x4xf32>
}
