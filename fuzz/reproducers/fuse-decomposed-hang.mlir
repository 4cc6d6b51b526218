#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "cse",
    "canonicalize",
    "func.func(linalg-generalize-named-ops,test-linalg-elementwise-fusion-patterns{fuse-generic-ops})",
    "func.func(test-linalg-decompose-ops)",
    "func.func(linalg-generalize-named-ops,test-linalg-elementwise-fusion-patterns{fuse-generic-ops})",
    "empty-tensor-to-alloc-tensor",
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map analysis-heuristic=top-down buffer-alignment=16}",
    @script0,
    "func.func(linalg-generalize-named-ops)",
    @script1],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 5, 5>, values = array<i64: -4, -1, -5, -9, -9, -4, -9, -6, -3, -6, -8, -3, -7, -4, -7, -6, -6, -2, -6, -8, -5, -8, -7, -8, -9>},
    {argument = 1, values = array<i64: 2147483647, -9, 2147483616, -5, -6>},
    {argument = 2, shape = array<i64: 5>, values = array<i64: -2147483648, 1760159818, -1764091066, -328661720, -1322475013>},
    {argument = 3, values = array<f64: -0.5>},
    {argument = 4, shape = array<i64: 5, 6, 4>, values = array<i64: -2, -2, -2, -5, -1, -1, -5, -1, -1, -3, -3, -1, -5, -3, -4, -4, -1, -2, -1, -2, -3, -3, -1, -2, -2, -1, -5, -3, -3, -4, -3, -5, -5, -2, -3, -3, -3, -1, -4, -3, -1, -4, -5, -2, -3, -1, -4, -4, -3, -1, -2, -1, -5, -5, -3, -1, -3, -5, -2, -5, -1, -4, -2, -4, -3, -3, -2, -1, -4, -5, -5, -4, -1, -4, -7, -4, -2, -1, -4, -4, -5, -1, -1, -4, -2, -3, -1, -2, -4>},
    {argument = 5, shape = array<i64: 5, 4, 2>, values = array<i64: -9, -7, -13, -7, -13, -5, -10, -7, -9, -3, -5, -4, -9, -14, -4, -9, -6, -4, -7, -5, -6, -6, -6, -5, -15, -5, -11, -10, -4, -8, -6, -3, -5, -15, -9, -9, -1, -9, -5, -9>},
    {argument = 6, shape = array<i64: 6, 2>, values = array<i64: 13, 4, 6, 6, 10, 11, 8, 12, 7, 6, 9, 8>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.llvm_passes = "default<O2>",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: tensor<?x5xi32>, %arg1: tensor<5xi32>, %arg2: tensor<?xi32>, %arg3: f32, %arg4: tensor<?x?x?xi32>, %arg5: tensor<?x?x?xi32>, %arg6: tensor<?x?xi32>) -> (tensor<?x5xf32>, tensor<?x?xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c31_i32 = arith.constant 31 : i32
    %dim = tensor.dim %arg0, %c0 : tensor<?x5xi32>
    %0 = tensor.empty() : tensor<5xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg1 : tensor<5xi32>) outs(%0 : tensor<5xi32>) {
    ^bb0(%in: i32, %out: i32):
      %5 = arith.subi %c0_i32, %in : i32
      linalg.yield %5 : i32
    } -> tensor<5xi32>
    %2 = tensor.empty(%dim) : tensor<?x5xf32>
    %3 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0, %1, %arg2 : tensor<?x5xi32>, tensor<5xi32>, tensor<?xi32>) outs(%2 : tensor<?x5xf32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: f32):
      %5 = linalg.index 1 : index
      %6 = arith.index_cast %5 : index to i32
      %7 = arith.sitofp %6 : i32 to f32
      %8 = arith.sitofp %in : i32 to f32
      %9 = arith.sitofp %in_0 : i32 to f32
      %10 = arith.subf %8, %9 : f32
      %11 = arith.remsi %in_1, %c31_i32 : i32
      %12 = arith.sitofp %11 : i32 to f32
      %13 = arith.addf %10, %12 : f32
      %14 = arith.mulf %13, %7 : f32
      %15 = arith.subf %14, %arg3 : f32
      linalg.yield %15 : f32
    } -> tensor<?x5xf32>
    %4 = linalg.batch_reduce_matmul ins(%arg4, %arg5 : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%arg6 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return %3, %4 : tensor<?x5xf32>, tensor<?x?xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match interface{LinalgOp} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        apply_patterns to %0 {
          transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
