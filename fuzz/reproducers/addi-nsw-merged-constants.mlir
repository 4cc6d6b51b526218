module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -90>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i8) -> i32 {
    %c100_i8 = arith.constant 100 : i8
    %0 = arith.addi %arg0, %c100_i8 overflow<nsw> : i8
    %1 = arith.addi %0, %c100_i8 overflow<nsw> : i8
    %2 = arith.cmpi sgt, %1, %arg0 : i8
    %3 = arith.extui %2 : i1 to i32
    return %3 : i32
  }
}
