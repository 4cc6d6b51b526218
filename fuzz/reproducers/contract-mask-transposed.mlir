#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(lower-vector-mask,lower-vector-multi-reduction),convert-vector-to-scf,convert-vector-to-llvm{vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d enable-arm-sve}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 4.0, -9.0, 3.0, 7.0, -1.0, 5.0, -7.0, -3.0, -7.0, -3.0, -0.0, 4.0, 7.0, 4.0, 7.0, -3.0>},
    {argument = 1, values = array<f64: 4.0, 0x7FF0000000000000, -4.0, -0.5, 5.0, -5.0, 1.0, 1.0>},
    {argument = 2, values = array<f64: 2.0, 3.0e+09, 5.0, -3.0, -1.1754942106924411e-38, -4.0, -5.0, 2.0>},
    {argument = 3, values = array<i64: 1>},
    {argument = 4, values = array<i64: 4>},
    {argument = 5, values = array<f64: 1.401298464324817e-45, -15.0, -7.0, -6.0, 9.0, -9.0, 14.0, 1.5>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 3
} {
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
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        apply_patterns to %0 {
          transform.apply_patterns.vector.lower_gather
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
