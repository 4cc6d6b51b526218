module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns})"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 1, 2>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<?x2xf32>) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %0 = tensor.empty(%c0) : tensor<?xf32>
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<?x2xf32> -> tensor<?xf32>
    return %unpack : tensor<?xf32>
  }
}
