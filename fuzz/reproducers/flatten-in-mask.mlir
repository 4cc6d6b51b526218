module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "flatten-memref"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2x2xi32>) {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : vector<2xi32>
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c1 : vector<2xi1>
    vector.mask %0 { vector.transfer_write %cst, %arg0[%c0, %c0, %c0] {in_bounds = [true]} : vector<2xi32>, memref<2x2x2xi32> } : vector<2xi1>
    return
  }
}
