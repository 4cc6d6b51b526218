module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>, %arg1: memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.transfer_read %arg0[%c0], %c1_i32 : memref<2xi32>, vector<[4]xi32>
    %low, %high = arith.mulsi_extended %0, %0 : vector<[4]xi32>
    vector.transfer_write %low, %arg1[%c0] : vector<[4]xi32>, memref<2xi32>
    return
  }
}
