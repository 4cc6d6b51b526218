module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "buffer-deallocation-pipeline"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: tensor<2x2xi32>, %arg2: i1, %arg3: tensor<2x2xi32>, %arg4: tensor<2x2xi32>) -> i32 {
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0:4 = scf.while (%arg5 = %c0_i32, %arg6 = %arg0, %arg7 = %arg1) : (i32, i32, tensor<2x2xi32>) -> (i32, i32, tensor<2x2xi32>, tensor<2x2xi32>) {
      %2 = arith.cmpi slt, %arg5, %c4_i32 : i32
      scf.condition(%2) %arg5, %arg6, %arg7, %arg4 : i32, i32, tensor<2x2xi32>, tensor<2x2xi32>
    } do {
    ^bb0(%arg5: i32, %arg6: i32, %arg7: tensor<2x2xi32>, %arg8: tensor<2x2xi32>):
      %2 = arith.addi %arg5, %c1_i32 : i32
      scf.yield %2, %c1_i32, %arg3 : i32, i32, tensor<2x2xi32>
    }
    %1 = scf.execute_region -> i32 {
      cf.cond_br %arg2, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %2 = arith.addi %0#1, %c1_i32 : i32
      cf.br ^bb3(%2 : i32)
    ^bb2:  // pred: ^bb0
      cf.br ^bb3(%c1_i32 : i32)
    ^bb3(%3: i32):  // 2 preds: ^bb1, ^bb2
      scf.yield %3 : i32
    }
    return %1 : i32
  }
}
