module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-unrolling-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.transfer_read %arg0[%c0], %c1_i32 : memref<2xi32>, vector<[4]xi32>
    %1 = vector.reduction <add>, %0 : vector<[4]xi32> into i32
    return %1 : i32
  }
}
