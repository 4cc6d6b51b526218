module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<3x3x1xi32>) {
    %c3 = arith.constant 3 : index
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg1, %arg2) = (%c0, %c0) to (%c3, %c1) step (%c2, %c1) {
      %subview = memref.subview %arg0[%arg1, %c0, 0] [1, 1, %c1] [1, 1, 1] : memref<3x3x1xi32> to memref<1x1x?xi32, strided<[3, 1, 1], offset: ?>>
      linalg.fill ins(%c1_i32 : i32) outs(%subview : memref<1x1x?xi32, strided<[3, 1, 1], offset: ?>>)
      scf.reduce
    }
    return
  }
}
