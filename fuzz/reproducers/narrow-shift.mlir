module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "arith-int-range-narrowing{int-bitwidths-supported=16,32}"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> index {
    %c1 = arith.constant 1 : index
    %c-2_i32 = arith.constant -2 : i32
    %0 = arith.index_castui %c-2_i32 : i32 to index
    %1 = arith.shrsi %0, %c1 : index
    return %1 : index
  }
}
