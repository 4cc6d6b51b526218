// RUN: mlir-opt %s -test-linalg-greedy-fusion -mlir-print-local-scope | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found affine.min

// test-linalg-greedy-fusion cuts the tile down to what is left of its source,
// which is -1 elements for the third thread.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: affine.min
func.func @kernel(%x: i32, %init: tensor<1xi32>) -> tensor<1xi32> {
  %filled = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%init : tensor<1xi32>) {
  ^bb0(%old: i32):
    linalg.yield %x : i32
  } -> tensor<1xi32>
  %0 = scf.forall (%i) in (3) shared_outs(%shared = %filled) -> (tensor<1xi32>) {
    %n = affine.max affine_map<(d0) -> (1 - d0, 0)>(%i)
    %from = tensor.extract_slice %filled[%i] [%n] [1] : tensor<1xi32> to tensor<?xi32>
    %to = tensor.extract_slice %shared[%i] [%n] [1] : tensor<1xi32> to tensor<?xi32>
    %copy = linalg.copy ins(%from : tensor<?xi32>) outs(%to : tensor<?xi32>) -> tensor<?xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %copy into %shared[%i] [%n] [1] : tensor<?xi32> into tensor<1xi32>
    }
  }
  return %0 : tensor<1xi32>
}
