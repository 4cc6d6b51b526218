// --seed 4 --index 0 --pipeline cse --svl 256 --opt-level 1 --rtol 0.5
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "cse"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 5, 4>, values = array<i64: 5, -7, 8, -5, 4, -8, -1, -4, -2, 5, -3, -5, 4, 6, 2, -6, -2, -4, 2, -4>},
    {argument = 1, values = array<i64: 2, -3, -8, -1, -2, 2, -6, 5, 4, -4, 2, -5, -6, -1, -3, -1, 1, -8, 3, -9, 9, -3, -1, 8, 9, 7, 8, 8, 3, 4, -2, -8, -4, -4, -1, 8, -2, 5, -1, -7>},
    {argument = 2, shape = array<i64: 5, 3>, values = array<i64: -12, 1, -13, -12, 2, -2, -5, -1, 14, 8, -6, -1, -1, 5, -7>},
    {argument = 3, shape = array<i64: 3, 5>, values = array<i64: -1, -1, 4, 1, -3, 2, 1, 4, -2, -1, 3, -4, 2, -5, -2>},
    {argument = 4, values = array<i64: 5>},
    {argument = 5, shape = array<i64: 5, 10>, values = array<i64: 1, 3, 2, -3, 4, 3, -2, -2, 1, -1, 2, -5, -4, -5, -1, -3, -2, -3, -2, -2, -1, -3, -1, 3, -4, 4, -3, -1, -4, 4, 3, -2, 2, 3, 2, 2, -2, -5, 5, 3, -5, 2, -5, 3, 2, -5, 2, -4, -4, 4>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}],
  tilefuzz.opt_level = 1,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.rtol = 0.5,
  tilefuzz.token = "tf3.chains+nests.pipeline.sme.xeyJPIjoxLCJkbyI6W3sicCI6ImNzZSJ9XSwicnRvbCI6MC41LCJzdmwiOlsyNTZdfQ.4.0.wsme-frame-vl-above-svl.8e2f19d0",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
  func.func @kernel(%arg0: memref<?x4xf32>, %arg1: memref<4x10xf32>, %arg2: memref<?x3xf32>, %arg3: memref<3x?xf32>, %arg4: index, %arg5: memref<?x10xf32>) {
    %cst = arith.constant 3.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c2 = arith.constant 2 : index
    %cst_1 = arith.constant 1.100000e+01 : f32
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    linalg.fill ins(%cst : f32) outs(%arg5 : memref<?x10xf32>)
    linalg.matmul ins(%arg0, %arg1 : memref<?x4xf32>, memref<4x10xf32>) outs(%arg5 : memref<?x10xf32>)
    scf.for %arg6 = %c0 to %c3 step %c1 {
      scf.for %arg7 = %c0 to %arg4 step %c1 {
        %0 = vector.transfer_read %arg2[%arg7, %c0], %cst_0 {in_bounds = [true]} : memref<?x3xf32>, vector<3xf32>
        %1 = vector.transfer_read %arg3[%arg6, %c2], %cst_1 {in_bounds = [true]} : memref<3x?xf32>, vector<3xf32>
        %2 = arith.addf %1, %0 : vector<3xf32>
        vector.transfer_write %2, %arg3[%arg6, %c2] {in_bounds = [true]} : vector<3xf32>, memref<3x?xf32>
      }
    }
    return
  }
}
