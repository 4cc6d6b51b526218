#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(tilefuzz-vectorize)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<f64: 9.0, 9.0, 2.0, 2.0, 1.0, -10.0, 11.0, 1.0, -11.0, -10.0, 2.0, 8.0, -5.0, -1.0, -5.0, 15.0, 2.0, 15.0>},
    {argument = 2, values = array<i64: 6, 4, -5, -7, -9, -3, 8, 2, -1, 9, -1, 2, -3, 5, -7, 6, 4, -8, 5, -6, 4, -9, 8, -1, 3, -2, 7, -6, -2, 5, -8, 7, 9, -1, 3, -4, 7, -6, -2, 1, -8, 5, 3, -4, -9, 4, 2, -9, -6, 3, -8, 5, 1, 7, -5, -3, 1, -7, 6, -8, -9, 2, -4, 1, -3, 7, -8, 6, -9, 5, 4, -2, 4, -1, 6, -5, 7, -3, 8, -9, 2>},
    {argument = 3, values = array<i64: 1, 3, -2, -9, -7, 6, -4, 8, -5, -3, 7, 4, 8, 5, -1, -9, 2, -6, 4, -7, 8, -3, -1, 9, -5, 6, -2, 3, -8, 9, -4, 7, 2, 5, -1, -6, -1, 8, -2, 5, -9, 3, -4, 7, 6, 1, -5, -6, -3, -7, 9, 8, -4, 2, 7, -9, 1, 8, -5, -3, -2, -6, 4, 5, -9, 6, 3, -8, 1, 2, -7, -4, -3, -6, 1, 9, 5, 7, -8, -4, 2>},
    {argument = 4, values = array<i64: -16, 3, -45, 39, -20, 37, -35, 41, 8>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 1024}],
  tilefuzz.effort = "quick"
} {
  func.func @kernel(%arg0: memref<1x1xbf16>, %arg1: memref<1x2xf32>, %arg2: memref<1x1xbf16>, %arg3: memref<1x1xbf16, strided<[?, 2], offset: 31>>, %arg4: memref<1x1xbf16>) {
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3 : memref<1x1xbf16, strided<[?, 2], offset: 31>>) outs(%arg2 : memref<1x1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %0 = arith.fptosi %in : bf16 to i32
      %1 = arith.sitofp %0 : i32 to bf16
      linalg.yield %1 : bf16
    }
    affine.parallel (%arg5) = (0) to (2) {
      %subview = memref.subview %arg1[0, %arg5] [1, 1] [1, 1] : memref<1x2xf32> to memref<1x1xf32, strided<[2, 1], offset: ?>>
      %alloc = memref.alloc() : memref<1x1xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview : memref<1x1xf32, strided<[2, 1], offset: ?>>) outs(%alloc : memref<1x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        %0 = arith.negf %in : f32
        linalg.yield %0 : f32
      }
      linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg4 : memref<1x1xbf16>, memref<1x1xbf16>) outs(%alloc : memref<1x1xf32>) {
      ^bb0(%in: bf16, %in_0: bf16, %out: f32):
        %0 = arith.extf %in : bf16 to f32
        %1 = arith.extf %in_0 : bf16 to f32
        %2 = arith.mulf %0, %1 : f32
        %3 = arith.addf %out, %2 : f32
        linalg.yield %3 : f32
      }
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc : memref<1x1xf32>) outs(%subview : memref<1x1xf32, strided<[2, 1], offset: ?>>) {
      ^bb0(%in: f32, %out: f32):
        %0 = arith.negf %in : f32
        linalg.yield %0 : f32
      }
      memref.dealloc %alloc : memref<1x1xf32>
    }
    return
  }
}
