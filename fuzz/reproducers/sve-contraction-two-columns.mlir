#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<23xf32>, %arg1: memref<2xf32>) attributes {enable_arm_streaming_ignore} {
    %cst = arith.constant dense<1.000000e+00> : vector<4x4xbf16>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<[2]x4xbf16>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant 0.000000e+00 : f32
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [23, 23], strides: [7, 1] : memref<23xf32> to memref<23x23xf32, strided<[7, 1]>>
    %0 = vector.transfer_read %reinterpret_cast[%c0, %c0], %cst_1 {in_bounds = [true, true]} : memref<23x23xf32, strided<[7, 1]>>, vector<4x[2]xf32>
    %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %0 : vector<4x4xbf16>, vector<[2]x4xbf16> into vector<4x[2]xf32>
    %2 = vector.extract %1[2] : vector<[2]xf32> from vector<4x[2]xf32>
    vector.store %2, %arg1[%c0] : memref<2xf32>, vector<[2]xf32>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.arm_sve.vector_contract_to_bfmmla
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
