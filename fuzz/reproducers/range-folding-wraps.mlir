module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(scf-for-loop-range-folding)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1xi32>, %arg1: tensor<2x1x2xi32>, %arg2: tensor<2x1x2xi32>) {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    scf.for unsigned %arg3 = %c0 to %c1 step %c1 {
      %0 = arith.addi %arg3, %c-1 : index
      %1 = arith.cmpi ult, %c0, %c0 : index
      %2:2 = scf.if %1 -> (tensor<2x1x2xi32>, index) {
        scf.yield %arg2, %0 : tensor<2x1x2xi32>, index
      } else {
        memref.store %c1_i32, %arg0[%c0] : memref<1xi32>
        scf.yield %arg1, %0 : tensor<2x1x2xi32>, index
      }
    }
    return
  }
}
