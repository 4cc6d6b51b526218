// RUN: mlir-opt %s -test-linalg-elementwise-fusion-patterns=fuse-generic-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found :2 = linalg.generic

// The fused op keeps the producer's result, which lacks the parallel loop, so
// its iterations race.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: :2 = linalg.generic
#each = affine_map<(d0) -> (d0)>
func.func @kernel(%scratch: tensor<2xi32>, %init: tensor<3xi32>) -> tensor<3xi32> {
  %six = arith.constant dense<6> : tensor<2xi32>
  %0 = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]} ins(%six : tensor<2xi32>) outs(%scratch : tensor<2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2xi32>
  %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<2xi32>) outs(%init : tensor<3xi32>) {
  ^bb0(%in: i32, %out: i32):
    %sum = arith.addi %in, %out : i32
    linalg.yield %sum : i32
  } -> tensor<3xi32>
  return %1 : tensor<3xi32>
}
