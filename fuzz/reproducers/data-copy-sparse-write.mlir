module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-super-vectorize{virtual-vector-size=2,2 test-fastest-varying=1,0})",
    "func.func(linalg-morph-ops{named-to-category})",
    "func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0 slow-mem-space=0 fast-mem-capacity=1})",
    "func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0 slow-mem-space=0 skip-non-unit-stride-loops})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: -0.75, -15.0, -4.0, 0.25, -6.0, 0.5, -1.5, -14.0, -7.0, -2.0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 1
} {
  func.func @kernel(%arg0: memref<10xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 2.000000e+00 : f32
    %alloc = memref.alloc() : memref<10x10xf32>
    linalg.fill ins(%cst : f32) outs(%alloc : memref<10x10xf32>)
    %0 = affine.parallel (%arg1) = (0) to (5) reduce ("minimumf") -> (f32) {
      %1 = affine.load %arg0[%arg1] : memref<10xf32>
      %2 = arith.maximumf %1, %cst : f32
      affine.yield %2 : f32
    }
    affine.store %0, %arg0[1] : memref<10xf32>
    affine.for %arg1 = 0 to 5 step 3 {
      affine.for %arg2 = 0 to 5 {
        %1 = affine.load %alloc[%arg1, %arg2] : memref<10x10xf32>
        %2 = arith.mulf %1, %cst : f32
        affine.store %2, %arg0[%arg2] : memref<10xf32>
      }
      affine.for %arg2 = 0 to 5 {
        %1 = affine.load %arg0[%arg2] : memref<10xf32>
        %2 = arith.subf %1, %cst_0 : f32
        affine.store %2, %arg0[%arg2] : memref<10xf32>
      }
    }
    affine.for %arg1 = 0 to 5 {
      affine.for %arg2 = 0 to 5 {
        %1 = affine.load %arg0[%arg2] : memref<10xf32>
        %2 = affine.load %alloc[%arg1, %arg2] : memref<10x10xf32>
        %3 = arith.maximumf %1, %2 : f32
        affine.store %3, %alloc[%arg1, -%arg2 + 5] : memref<10x10xf32>
        %4 = affine.load %arg0[%arg2] : memref<10xf32>
        %5 = affine.load %arg0[%arg2] : memref<10xf32>
        %6 = arith.maximumf %4, %5 : f32
        affine.store %6, %arg0[%arg2 * 2] : memref<10xf32>
        %7 = memref.load %alloc[%arg1, %arg2] : memref<10x10xf32>
        %8 = arith.subf %7, %cst_0 : f32
        affine.store %8, %alloc[%arg1 ceildiv 3, %arg2] : memref<10x10xf32>
      }
    }
    return
  }
}
