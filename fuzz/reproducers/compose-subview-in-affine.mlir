module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "test-compose-subview"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x1xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    affine.parallel (%arg1) = (0) to (2) {
      %subview = memref.subview %arg0[%arg1, 0] [1, 1] [1, 1] : memref<2x1xf32> to memref<1x1xf32, strided<[1, 1], offset: ?>>
      scf.for %arg2 = %c0 to %c1 step %c1 {
        %subview_0 = memref.subview %subview[%arg2, 0] [1, 1] [1, 1] : memref<1x1xf32, strided<[1, 1], offset: ?>> to memref<1x1xf32, strided<[1, 1], offset: ?>>
        linalg.fill ins(%cst : f32) outs(%subview_0 : memref<1x1xf32, strided<[1, 1], offset: ?>>)
      }
    }
    return
  }
}
