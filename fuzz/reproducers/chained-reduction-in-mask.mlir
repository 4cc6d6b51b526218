module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(test-vector-chained-reduction-folding-patterns)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: memref<2xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0:2 = scf.for %arg3 = %c0 to %c1 step %c1 iter_args(%arg4 = %c1_i32, %arg5 = %arg0) -> (i32, memref<2xi32>) {
      %1 = vector.reduction <or>, %arg1, %c1_i32 : vector<2xi32> into i32
      %2 = vector.constant_mask [1] : vector<2xi1>
      %3 = vector.mask %2 { vector.reduction <add>, %arg1, %1 : vector<2xi32> into i32 } : vector<2xi1> -> i32
      scf.yield %3, %arg5 : i32, memref<2xi32>
    }
    memref.copy %0#1, %arg2 : memref<2xi32> to memref<2xi32>
    return
  }
}
