module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(buffer-loop-hoisting)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -27, 20>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128},
    {svl = 256, vl = 128},
    {svl = 512, vl = 512},
    {svl = 1024, vl = 256},
    {svl = 2048, vl = 2048}]
} {
  func.func @kernel(%arg0: memref<2xi32>) {
    affine.parallel (%arg1) = (0) to (2) {
      %alloc = memref.alloc() : memref<i32>
      %0 = memref.load %arg0[%arg1] : memref<2xi32>
      memref.store %0, %alloc[] : memref<i32>
      %1 = memref.load %alloc[] : memref<i32>
      %2 = arith.addi %0, %1 : i32
      memref.store %2, %arg0[%arg1] : memref<2xi32>
    }
    return
  }
}
