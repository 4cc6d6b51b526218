module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<5xi32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<3> : vector<[4]xindex>
    %0 = vector.step : vector<[4]xindex>
    %1 = arith.cmpi ule, %0, %cst : vector<[4]xindex>
    %2 = arith.extui %1 : vector<[4]xi1> to vector<[4]xi32>
    vector.transfer_write %2, %arg0[%c0] : vector<[4]xi32>, memref<5xi32>
    return
  }
}
