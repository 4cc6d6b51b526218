// --seed 1 --index 3
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (3, s0)>
#map2 = affine_map<(d0)[s0] -> ((-d0 + s0) ceildiv 3)>
#map3 = affine_map<() -> ()>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(tilefuzz-fuse-slices)",
    "func.func(tilefuzz-fuse-buffers{tile-sizes=7,3 loop-type=for})",
    "func.func(tilefuzz-promote-views)",
    "func.func(tilefuzz-hoist-buffers)",
    "func.func(tilefuzz-vectorize)",
    "func.func(tilefuzz-hoist-accumulators)"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 8>, values = array<i64: -15, -7, 2, -7, -4, -10, 5, 9>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: -5>},
    {argument = 3, shape = array<i64: 8>, values = array<i64: 8, -2, 8, -1, -7, -7, -4, -8>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 2048},
    {svl = 256, vl = 2048},
    {svl = 512, vl = 512},
    {svl = 1024, vl = 1024},
    {svl = 2048, vl = 1024}],
  tilefuzz.opt_level = 0,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.token = "tf3.chains+nests.pipeline.sme.1.3.wsme-frame-vl-above-svl.10ea3404",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
  func.func @kernel(%arg0: memref<?xf32>, %arg1: i1, %arg2: f32, %arg3: memref<?xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -1.000000e+00 : f32
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf32>
    %alloc = memref.alloc(%dim) : memref<?xf32>
    %alloc_1 = memref.alloc(%dim) : memref<?xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%alloc : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.mulf %in, %in : f32
      linalg.yield %1 : f32
    }
    linalg.fill ins(%cst : f32) outs(%alloc_1 : memref<?xf32>)
    %0 = affine.min #map1()[%dim]
    scf.for %arg4 = %c0 to %0 step %c1 {
      %1 = affine.apply #map2(%arg4)[%dim]
      %subview = memref.subview %alloc[%arg4] [%1] [3] : memref<?xf32> to memref<?xf32, strided<[3], offset: ?>>
      %subview_2 = memref.subview %alloc_1[%arg4] [%1] [3] : memref<?xf32> to memref<?xf32, strided<[3], offset: ?>>
      %alloc_3 = memref.alloc(%1) : memref<?xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%subview : memref<?xf32, strided<[3], offset: ?>>) outs(%alloc_3 : memref<?xf32>) {
      ^bb0(%in: f32, %out: f32):
        %2 = arith.negf %in : f32
        linalg.yield %2 : f32
      }
      scf.for %arg5 = %c0 to %1 step %c1 {
        %subview_4 = memref.subview %alloc_3[%arg5] [1] [1] : memref<?xf32> to memref<1xf32, strided<[1], offset: ?>>
        %subview_5 = memref.subview %subview_2[%arg5] [1] [1] : memref<?xf32, strided<[3], offset: ?>> to memref<1xf32, strided<[3], offset: ?>>
        %alloc_6 = memref.alloc() : memref<1xf32>
        linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%subview_5 : memref<1xf32, strided<[3], offset: ?>>) outs(%alloc_6 : memref<1xf32>) {
        ^bb0(%in: f32, %out: f32):
          %2 = arith.negf %in : f32
          linalg.yield %2 : f32
        }
        scf.for %arg6 = %c0 to %c1 step %c1 {
          %subview_7 = memref.subview %subview_4[%arg6] [1] [1] : memref<1xf32, strided<[1], offset: ?>> to memref<f32, strided<[], offset: ?>>
          %subview_8 = memref.subview %alloc_6[%arg6] [1] [1] : memref<1xf32> to memref<f32, strided<[], offset: ?>>
          scf.if %arg1 {
            %alloc_9 = memref.alloc() : memref<f32>
            linalg.generic {indexing_maps = [#map3, #map3], iterator_types = []} ins(%subview_7 : memref<f32, strided<[], offset: ?>>) outs(%alloc_9 : memref<f32>) {
            ^bb0(%in: f32, %out: f32):
              %2 = arith.negf %in : f32
              linalg.yield %2 : f32
            }
            linalg.generic {indexing_maps = [#map3, #map3], iterator_types = []} ins(%alloc_9 : memref<f32>) outs(%subview_8 : memref<f32, strided<[], offset: ?>>) {
            ^bb0(%in: f32, %out: f32):
              %2 = arith.mulf %in, %arg2 : f32
              %3 = arith.addf %2, %cst_0 : f32
              linalg.yield %3 : f32
            }
            memref.dealloc %alloc_9 : memref<f32>
          }
        }
        linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%alloc_6 : memref<1xf32>) outs(%subview_5 : memref<1xf32, strided<[3], offset: ?>>) {
        ^bb0(%in: f32, %out: f32):
          %2 = arith.negf %in : f32
          linalg.yield %2 : f32
        }
        %cast = memref.cast %alloc_6 : memref<1xf32> to memref<?xf32>
        memref.dealloc %cast : memref<?xf32>
      }
      memref.dealloc %alloc_3 : memref<?xf32>
    }
    linalg.elementwise kind=#linalg.elementwise_kind<negf> ins(%alloc_1 : memref<?xf32>) outs(%arg3 : memref<?xf32>)
    memref.dealloc %alloc : memref<?xf32>
    memref.dealloc %alloc_1 : memref<?xf32>
    return
  }
}
