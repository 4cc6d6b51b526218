module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1x1xi32>, %arg1: i1) {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[%c0, 0, 0] [1, 1, 1] [2, 1, 1] : memref<1x1x1xi32> to memref<1x1xi32, strided<[2, 1], offset: ?>>
    %0:2 = scf.if %arg1 -> (i1, i1) {
      %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %subview : memref<1x1xi32, strided<[2, 1], offset: ?>> -> memref<i32>, index, index, index, index, index
      %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%c0], sizes: [1, 1], strides: [%c0, %c0] : memref<i32> to memref<1x1xi32, strided<[?, ?], offset: ?>>
      memref.store %c1_i32, %reinterpret_cast[%c0, %c0] : memref<1x1xi32, strided<[?, ?], offset: ?>>
      scf.yield %arg1, %arg1 : i1, i1
    } else {
      scf.yield %arg1, %arg1 : i1, i1
    }
    return
  }
}
