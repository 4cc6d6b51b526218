module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(scf-for-loop-peeling{peel-front})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1xi32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      %0 = vector.transfer_read %arg0[%c1], %c0_i32 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
      vector.transfer_write %0, %arg0[%c0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32>
    }
    return
  }
}
