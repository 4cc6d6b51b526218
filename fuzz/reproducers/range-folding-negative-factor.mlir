module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(scf-for-loop-range-folding)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg1 = %c0 to %c1 step %c1 iter_args(%arg2 = %c0_i32) -> (i32) {
      %1 = arith.muli %arg1, %c-1 : index
      %2 = memref.load %arg0[%1] : memref<2xi32>
      scf.yield %2 : i32
    }
    return %0 : i32
  }
}
