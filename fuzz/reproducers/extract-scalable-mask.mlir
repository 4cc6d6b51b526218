module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = ["canonicalize"],
  tilefuzz.lengths = [
    {svl = 256, vl = 256}]
} {
  func.func @kernel(%arg0: memref<4xi64>, %arg1: i1) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = arith.select %arg1, %c2, %c3 : index
    %1 = vector.create_mask %c2, %c2 : vector<[2]x[2]xi1>
    %2 = vector.extract %1[%0] : vector<[2]xi1> from vector<[2]x[2]xi1>
    %3 = arith.extui %2 : vector<[2]xi1> to vector<[2]xi64>
    vector.store %3, %arg0[%c0] : memref<4xi64>, vector<[2]xi64>
    return
  }
}
