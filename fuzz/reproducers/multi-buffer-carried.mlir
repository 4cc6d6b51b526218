module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(buffer-loop-hoisting)",
    "test-multi-buffering"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1xf32>, %arg1: memref<1x2xf32>, %arg2: memref<1x2xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c1_0 step %c1_0 {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x1xf32>
      memref.copy %arg0, %alloc : memref<1x1xf32> to memref<1x1xf32>
      %0 = scf.for %arg4 = %c0 to %c1 step %c1 iter_args(%arg5 = %alloc) -> (memref<1x1xf32>) {
        memref.copy %arg1, %arg2 : memref<1x2xf32> to memref<1x2xf32>
        scf.yield %arg5 : memref<1x1xf32>
      } {target0}
    }
    return
  }
}
