module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %cst = arith.constant dense<1> : vector<1x1xi32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<-9> : vector<1xi32>
    %0 = vector.create_mask %c0, %c0 : vector<1x1xi1>
    %1 = vector.mask %0 { vector.multi_reduction <add>, %cst, %cst_0 [0] : vector<1x1xi32> to vector<1xi32> } : vector<1x1xi1> -> vector<1xi32>
    %2 = vector.shape_cast %1 : vector<1xi32> to vector<1x1xi32>
    %3 = vector.transfer_write %2, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<1x1xi32>, tensor<1x1xi32>
    return %3 : tensor<1x1xi32>
  }
}
