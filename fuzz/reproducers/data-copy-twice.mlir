module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(affine-data-copy-generate{fast-mem-space=0})",
    "func.func(affine-data-copy-generate)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<3x3xi32>, %arg1: memref<3xi32>) {
    %0 = affine.load %arg0[2, 2] : memref<3x3xi32>
    affine.store %0, %arg1[1] : memref<3xi32>
    return
  }
}
