module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x8xi32>) {
    %cst = arith.constant dense<1> : vector<2x[4]xi32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<-1> : vector<2x[4]xi32>
    %cst_1 = arith.constant dense<7> : vector<2x[4]xi32>
    %0 = arith.addi %cst_0, %cst_1 : vector<2x[4]xi32>
    %1 = math.ipowi %cst, %0 : vector<2x[4]xi32>
    vector.transfer_write %1, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x[4]xi32>, memref<2x8xi32>
    return
  }
}
