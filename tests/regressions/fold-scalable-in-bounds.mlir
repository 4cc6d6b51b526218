// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found vector.transfer_write

// the folder of vector.transfer_write (run by transform.apply_patterns)
// introduces a memory error: 'vector.transfer_write' at write at [0, 7] is
// outside sizes [1, 4].
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]:
// CHECK-NOT: vector.transfer_write %{{.*}}, %[[ARG0]][%{{.*}}, %{{.*}}] {in_bounds = [true]} : vector<[4]xi32>, memref<1x4xi32>
func.func @kernel(%arg0: memref<1x4xi32>) {
  %cst = arith.constant dense<1> : vector<[4]xi32>
  %c0 = arith.constant 0 : index
  vector.transfer_write %cst, %arg0[%c0, %c0] : vector<[4]xi32>, memref<1x4xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
    } : !transform.any_op
    transform.yield
  }
}
