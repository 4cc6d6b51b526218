module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(fold-memref-alias-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<2xf32>, %arg1: memref<1x2x1xf32>) {
    %c0 = arith.constant 0 : index
    %collapse_shape = memref.collapse_shape %arg1 [[0], [1, 2]] : memref<1x2x1xf32> into memref<1x2xf32>
    vector.store %arg0, %collapse_shape[%c0, %c0] : memref<1x2xf32>, vector<2xf32>
    return
  }
}
