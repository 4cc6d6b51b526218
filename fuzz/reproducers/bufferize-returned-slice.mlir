module attributes {
  tilefuzz.version = 1,
  tilefuzz.entry = "corner",
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}",
    "convert-vector-to-scf",
    "convert-vector-to-llvm",
    "expand-strided-metadata",
    "lower-affine",
    "convert-scf-to-cf",
    "convert-to-llvm",
    "reconcile-unrealized-casts"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 13, 7>, values = array<i64: -27, 20, 14, -7, -25, 3, 40, -43, -15, -16, 6, 1, 33, -9, -29, 2, 21, 24, -41, -35, -10, -18, 46, 42, -28, 45, 23, -30, -44, 37, -34, 8, -19, -38, 4, 13, 26, -39, 31, -36, 12, -47, 32, -5, 11, 17, -22, -23, 33, -14, 9, -39, 8, 45, -26, -29, -13, 1, -46, 20, 35, 16, -44, -5, 47, -43, 18, -25, -38, 36, 41, -27, 15, -4, -30, 24, -34, 42, -12, 6, 22, -21, 7, -11, 2, 3, -31, -10, -40, -17, 19>},
    {argument = 1, values = array<i64: 6>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128},
    {svl = 256, vl = 128},
    {svl = 512, vl = 512},
    {svl = 1024, vl = 256},
    {svl = 2048, vl = 2048}]
} {
  func.func @corner(%arg0: tensor<?x?xi32>, %arg1: index) -> tensor<?x?xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg1, %arg1] [1, 1] : tensor<?x?xi32> to tensor<?x?xi32>
    return %extracted_slice : tensor<?x?xi32>
  }
}
