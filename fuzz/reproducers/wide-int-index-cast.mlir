module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize",
    "func.func(test-arith-emulate-wide-int{function-prefix=kernel widest-int-supported=32})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 3
} {
  func.func @kernel(%arg0: i64) -> (f32, f32, index, i64, i1) {
    %c6_i32 = arith.constant 6 : i32
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.uitofp %arg0 : i64 to f32
    %1 = arith.fptoui %0 : f32 to i64
    %2 = arith.sitofp %1 : i64 to f32
    %3 = arith.fptosi %2 : f32 to i64
    %4 = arith.index_cast %c6_i32 : i32 to index
    %5 = arith.index_cast %4 : index to i64
    %6 = arith.index_cast %5 : i64 to index
    %7 = arith.ceildivsi %3, %c1_i64 : i64
    %8 = arith.cmpf oge, %2, %2 : f32
    return %0, %2, %6, %7, %8 : f32, f32, index, i64, i1
  }
}
