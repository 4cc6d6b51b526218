module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = ["canonicalize"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<4xi32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<true> : vector<[4]xi1>
    %0 = vector.load %arg0[%c0] : memref<4xi32>, vector<[4]xi32>
    %1 = arm_sve.masked.addi %cst, %0, %0 : vector<[4]xi1>, vector<[4]xi32>
    vector.store %1, %arg0[%c0] : memref<4xi32>, vector<[4]xi32>
    return
  }
}
