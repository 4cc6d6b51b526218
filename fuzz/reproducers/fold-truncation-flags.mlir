module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -2147483648>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32) -> i32 {
    %0 = arith.trunci %arg0 : i32 to i16
    %1 = arith.extui %0 : i16 to i32
    %2 = arith.index_cast %1 : i32 to index
    %3 = arith.index_cast %2 : index to i32
    %4 = arith.trunci %3 overflow<nsw> : i32 to i8
    %5 = arith.extui %4 : i8 to i32
    return %5 : i32
  }
}
