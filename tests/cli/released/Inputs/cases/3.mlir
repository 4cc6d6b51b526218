// --seed 3 --index 2 --profile upstream --known none
#map = affine_map<(d0) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -1365135388, 541835447, -1153164132, -476366487>},
    {argument = 1, values = array<i64: -3, -3, -4, -2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 1,
  tilefuzz.token = "tf3.chains+nests.upstream.sme.3.2.2d89aa0d",
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
  func.func @kernel(%arg0: memref<4xi32>, %arg1: memref<4xi32>) {
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<4xi32>) outs(%arg1 : memref<4xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    }
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.structured.vectorize %0 vector_sizes [4] : !transform.any_op
      }
      transform.yield 
    }
  }
}
