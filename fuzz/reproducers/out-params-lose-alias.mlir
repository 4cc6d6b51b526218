module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "buffer-results-to-out-params"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 0>},
    {argument = 3, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x1x1x1xi32>, %arg1: memref<2x2x1xi32>, %arg2: i1, %arg3: i32) {
    %c0 = arith.constant 0 : index
    %0:2 = call @outlined(%arg2, %arg1, %c0, %arg0) : (i1, memref<2x2x1xi32>, index, memref<2x1x1x1xi32>) -> (memref<2x1x1x1xi32>, i32)
    memref.store %arg3, %0#0[%c0, %c0, %c0, %c0] : memref<2x1x1x1xi32>
    return
  }
  func.func private @outlined(%arg0: i1, %arg1: memref<2x2x1xi32>, %arg2: index, %arg3: memref<2x1x1x1xi32>) -> (memref<2x1x1x1xi32>, i32) {
    %c1_i32 = arith.constant 1 : i32
    return %arg3, %c1_i32 : memref<2x1x1x1xi32>, i32
  }
}
