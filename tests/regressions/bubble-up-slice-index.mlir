// RUN: mlir-opt %s -test-linalg-transform-patterns=test-bubble-up-extract-slice-op-pattern \
// RUN:   | mlir-opt -one-shot-bufferize -test-lower-to-llvm | mlir-runner -entry-point-result=i32 | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{.*}}got 0

// Only the slice is computed, and its indices start from 0.
// CHECK: {{^}}2{{$}}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %empty = tensor.empty() : tensor<4xi32>
  %indices = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%empty : tensor<4xi32>) {
  ^bb0(%out: i32):
    %i = linalg.index 0 : index
    %number = arith.index_cast %i : index to i32
    linalg.yield %number : i32
  } -> tensor<4xi32>
  %part = tensor.extract_slice %indices[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %first = tensor.extract %part[%c0] : tensor<2xi32>
  return %first : i32
}
