module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "buffer-deallocation-pipeline"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 2>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @loop(%arg0: index, %arg1: memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: i32, %arg7: vector<[4]xi32>, %arg8: index, %arg9: memref<2x2xi32, strided<[?, ?], offset: ?>>, %arg10: memref<2x2xi32, strided<[?, ?], offset: ?>>) -> (memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>) {
    %cst = arith.constant dense<1> : vector<1x[4]xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg9[%arg3, %c0] [1, %c1] [1, 1] : memref<2x2xi32, strided<[?, ?], offset: ?>> to memref<1x?xi32, strided<[?, ?], offset: ?>>
    %0 = vector.create_mask %c1, %c1 : vector<1x[4]xi1>
    vector.transfer_write %cst, %subview[%c0, %c0], %0 {in_bounds = [true, true]} : vector<1x[4]xi32>, memref<1x?xi32, strided<[?, ?], offset: ?>>
    return %arg9, %arg10 : memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>
  }
  func.func @kernel(%arg0: memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>, %arg1: memref<2x2xi32, strided<[?, ?], offset: ?>>, %arg2: memref<2x2xi32, strided<[?, ?], offset: ?>>) {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : vector<[4]xi32>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0_0 to %c2 step %c1 iter_args(%arg4 = %arg1) -> (memref<2x2xi32, strided<[?, ?], offset: ?>>) {
      %1:2 = func.call @loop(%c0, %arg0, %c0, %arg3, %c0, %c0_0, %c1_i32, %cst, %c0, %arg4, %arg2) : (index, memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>, index, index, index, index, i32, vector<[4]xi32>, index, memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>) -> (memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>)
      scf.yield %1#0 : memref<2x2xi32, strided<[?, ?], offset: ?>>
    }
    return
  }
}
