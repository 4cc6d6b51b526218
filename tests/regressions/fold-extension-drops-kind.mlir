// RUN: mlir-opt %s -test-fold-arith-extf-into-vector-contract-patterns \
// RUN:   | mlir-opt -lower-vector-mask -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN:   -test-lower-to-llvm | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 655360, 1 ) ), got ( ( 65546, 1 ) )

// test-fold-arith-extf-into-vector-contract-patterns gives wrong values:
// argument 1 at [0, 0]: expected 655360, got 65546.
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @kernel(%arg0: vector<1x1xi8>, %arg1: memref<1x2xi32>) {
  %cst = arith.constant dense<10> : vector<1x1xi8>
  %cst_0 = arith.constant dense<65536> : vector<1x1xi32>
  %c0 = arith.constant 0 : index
  %0 = arith.extsi %cst : vector<1x1xi8> to vector<1x1xi32>
  %1 = arith.extsi %arg0 : vector<1x1xi8> to vector<1x1xi32>
  %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<mul>} %0, %1, %cst_0 : vector<1x1xi32>, vector<1x1xi32> into vector<1x1xi32>
  vector.transfer_write %2, %arg1[%c0, %c0] : vector<1x1xi32>, memref<1x2xi32>
  return
}
memref.global "private" @buffer0 : memref<1x2xi32> = dense<1>
func.func @main() {
  %cst = arith.constant dense<1> : vector<1x1xi8>
  %0 = memref.get_global @buffer0 : memref<1x2xi32>
  call @kernel(%cst, %0) : (vector<1x1xi8>, memref<1x2xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : memref<1x2xi32>, vector<1x2xi32>
  // CHECK: ( ( 655360, 1 ) )
  vector.print %1 : vector<1x2xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.sink_ops
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.vector.lower_contraction
      transform.apply_patterns.vector.lower_scan
    } : !transform.any_op
    transform.yield
  }
}
