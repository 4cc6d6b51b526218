module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize{max-iterations=1}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -5, -4, -2, -2, -5, -2, -2, -4, -4, -1, -2, -3, -1, -3, -2, -2, -1, -5, -2, -1, -5, -2, -5, -4, -4>},
    {argument = 1, values = array<i64: 2>},
    {argument = 2, values = array<i64: -65>},
    {argument = 3, values = array<i64: 2>},
    {argument = 4, values = array<i64: 0>},
    {argument = 5, values = array<i64: 1>},
    {argument = 6, values = array<i64: 3>},
    {argument = 7, values = array<i64: 715890768>},
    {argument = 8, values = array<i64: 0>},
    {argument = 9, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<5x5xi32>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: index, %arg5: index, %arg6: index, %arg7: tensor<1x1xi32>, %arg8: index, %arg9: i1, %arg10: tensor<5x5xi32>, %arg11: tensor<5x5xi32>) {
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %0:2 = scf.if %true -> (tensor<5x5xi32>, tensor<5x5xi32>) {
      %1:4 = scf.while (%arg12 = %c5, %arg13 = %arg11, %arg14 = %arg11) : (index, tensor<5x5xi32>, tensor<5x5xi32>) -> (index, tensor<5x5xi32>, tensor<5x5xi32>, tensor<5x5xi32>) {
        %2 = arith.cmpi sgt, %arg12, %c0 : index
        %3 = scf.if %2 -> (tensor<5x5xi32>) {
          scf.yield %arg14 : tensor<5x5xi32>
        } else {
          scf.yield %arg11 : tensor<5x5xi32>
        }
        scf.condition(%2) %arg12, %arg13, %arg14, %3 : index, tensor<5x5xi32>, tensor<5x5xi32>, tensor<5x5xi32>
      } do {
      ^bb0(%arg12: index, %arg13: tensor<5x5xi32>, %arg14: tensor<5x5xi32>, %arg15: tensor<5x5xi32>):
        %2:5 = scf.while (%arg16 = %arg8, %arg17 = %arg7, %arg18 = %arg15) : (index, tensor<1x1xi32>, tensor<5x5xi32>) -> (index, tensor<1x1xi32>, tensor<5x5xi32>, tensor<5x5xi32>, tensor<5x5xi32>) {
          %5 = arith.addi %arg16, %c1 : index
          %6 = arith.cmpi slt, %5, %c0 : index
          %7:2 = scf.if %6 -> (tensor<5x5xi32>, tensor<5x5xi32>) {
            scf.yield %arg0, %arg15 : tensor<5x5xi32>, tensor<5x5xi32>
          } else {
            scf.yield %arg14, %arg15 : tensor<5x5xi32>, tensor<5x5xi32>
          }
          scf.condition(%6) %5, %arg17, %arg18, %7#0, %7#1 : index, tensor<1x1xi32>, tensor<5x5xi32>, tensor<5x5xi32>, tensor<5x5xi32>
        } do {
        ^bb0(%arg16: index, %arg17: tensor<1x1xi32>, %arg18: tensor<5x5xi32>, %arg19: tensor<5x5xi32>, %arg20: tensor<5x5xi32>):
          scf.yield %arg16, %arg17, %arg20 : index, tensor<1x1xi32>, tensor<5x5xi32>
        }
        %3 = bufferization.alloc_tensor() copy(%2#4) : tensor<5x5xi32>
        %4 = arith.addi %arg12, %c-1 : index
        scf.yield %4, %3, %3 : index, tensor<5x5xi32>, tensor<5x5xi32>
      }
      scf.yield %arg10, %arg10 : tensor<5x5xi32>, tensor<5x5xi32>
    } else {
      scf.yield %arg0, %arg10 : tensor<5x5xi32>, tensor<5x5xi32>
    }
    return
  }
}
