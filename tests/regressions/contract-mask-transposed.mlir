// RUN: mlir-opt %s -transform-interpreter -lower-vector-mask -lower-vector-multi-reduction \
// RUN:   -convert-vector-to-scf \
// RUN:   -convert-vector-to-llvm='vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d enable-arm-sve' \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'arith.select' op failed to verify that condition is signless i1 or has matching shape

// convert-vector-to-llvm gives invalid IR: 'arith.select' op failed to verify
// that condition is signless i1 or has matching shape.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
func.func @kernel(%arg0: memref<4x4xbf16>, %arg1: vector<2x4xbf16>, %arg2: memref<2x4xf32>, %arg3: index, %arg4: index, %arg5: memref<2x4xf32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 1.000000e+00 : bf16
  %cst_0 = arith.constant 1.000000e+00 : f32
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_read %arg0[%c0, %c0], %cst : memref<4x4xbf16>, vector<4x4xbf16>
  %1 = arith.extf %0 : vector<4x4xbf16> to vector<4x4xf32>
  %2 = arith.extf %arg1 : vector<2x4xbf16> to vector<2x4xf32>
  %3 = vector.transfer_read %arg2[%c0, %c0], %cst_0 : memref<2x4xf32>, vector<2x4xf32>
  %4 = vector.create_mask %c1, %arg3, %arg4 : vector<4x2x4xi1>
  %5 = vector.mask %4 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %1, %2, %3 : vector<4x4xf32>, vector<2x4xf32> into vector<2x4xf32> } : vector<4x2x4xi1> -> vector<2x4xf32>
  vector.transfer_write %5, %arg5[%c0, %c0] : vector<2x4xf32>, memref<2x4xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_gather
    } : !transform.any_op
    transform.yield
  }
}
