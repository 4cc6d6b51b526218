module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "arm-sme-vector-legalization",
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 2, 1>, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 7>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<?x1xf32>, %arg1: memref<64xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %dim = memref.dim %arg0, %c0 : memref<?x1xf32>
    %0 = vector.create_mask %dim, %c1 : vector<[4]x1xi1>
    %1 = vector.transfer_read %arg0[%c0, %c0], %cst, %0 {in_bounds = [true, true]} : memref<?x1xf32>, vector<[4]x1xf32>
    %2 = vector.shape_cast %1 : vector<[4]x1xf32> to vector<[4]xf32>
    vector.transfer_write %2, %arg1[%c0] {in_bounds = [true]} : vector<[4]xf32>, memref<64xf32>
    return
  }
}
