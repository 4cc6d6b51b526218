module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(convert-linalg-to-affine-loops)",
    "func.func(affine-fold-memref-alias-ops)"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 2, 2, 2>, values = array<i64: 1>},
    {argument = 1, shape = array<i64: 4, 2>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x?x2xi32>, %arg1: memref<?x2xi32>) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1], [2]] : memref<2x?x2xi32> into memref<?x2xi32>
    linalg.copy ins(%collapse_shape : memref<?x2xi32>) outs(%arg1 : memref<?x2xi32>)
    return
  }
}
