module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(loop-invariant-code-motion)",
    "convert-vector-to-llvm"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.effort = "quick"
} {
  func.func @kernel(%arg0: memref<1x2xf32>) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.create_mask %c1 : vector<2xi1>
    scf.for %arg1 = %c0 to %c0 step %c1_0 {
      %subview = memref.subview %arg0[0, %c1] [1, 2] [1, 1] : memref<1x2xf32> to memref<2xf32, strided<[1], offset: ?>>
      %1 = vector.transfer_read %subview[%c0], %cst, %0 {in_bounds = [true]} : memref<2xf32, strided<[1], offset: ?>>, vector<2xf32>
      vector.transfer_write %1, %subview[%c0] {in_bounds = [true]} : vector<2xf32>, memref<2xf32, strided<[1], offset: ?>>
    }
    return
  }
}
