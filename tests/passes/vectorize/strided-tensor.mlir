// A strided slice would bufferize to a view that tile loads get wrong.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize | FileCheck %s --implicit-check-not=outerproduct
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize,tilefuzz-hoist-accumulators)'

// CHECK: arith.mulf {{.*}} : vector<[4]xf32>
func.func @kernel(%a: tensor<5x5xf32>, %c: tensor<5x10xf32>) -> tensor<5x10xf32> {
  %even = tensor.extract_slice %c[0, 0] [5, 5] [1, 2] : tensor<5x10xf32> to tensor<5x5xf32>
  %sum = linalg.matmul ins(%a, %a : tensor<5x5xf32>, tensor<5x5xf32>) outs(%even : tensor<5x5xf32>) -> tensor<5x5xf32>
  %r = tensor.insert_slice %sum into %c[0, 0] [5, 5] [1, 2] : tensor<5x5xf32> into tensor<5x10xf32>
  return %r : tensor<5x10xf32>
}
