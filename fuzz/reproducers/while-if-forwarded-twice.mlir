module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1_i32 = arith.constant -1 : i32
    %0:3 = scf.while (%arg1 = %c0) : (index) -> (index, i32, i32) {
      %1 = arith.cmpi ult, %arg1, %c1 : index
      %2 = scf.if %1 -> (i32) {
        scf.yield %c1_i32 : i32
      } else {
        scf.yield %c-1_i32 : i32
      }
      scf.condition(%1) %arg1, %2, %2 : index, i32, i32
    } do {
    ^bb0(%arg1: index, %arg2: i32, %arg3: i32):
      memref.store %arg3, %arg0[%c0] : memref<2xi32>
      scf.yield %c1 : index
    }
    return
  }
}
