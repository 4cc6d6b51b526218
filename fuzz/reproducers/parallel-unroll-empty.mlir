module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(scf-parallel-loop-tiling)",
    "func.func(test-parallel-loop-unrolling{unroll-factors=2})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<2x2x2xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    scf.parallel (%arg2) = (%c0) to (%c0) step (%c1) {
      memref.store %cst, %arg0[%c0] : memref<1xf32>
      scf.reduce 
    }
    linalg.fill ins(%cst : f32) outs(%arg1 : memref<2x2x2xf32>)
    return
  }
}
