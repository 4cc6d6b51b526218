module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize",
    "func.func(reify-result-shapes)",
    "func.func(arith-emulate-unsupported-floats{source-types=bf16,f16 target-type=f32})",
    "canonicalize",
    "canonicalize",
    "arith-int-range-narrowing{int-bitwidths-supported=32}"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 1
} {
  func.func @kernel(%arg0: bf16) -> (i8, i8, bf16) {
    %c5 = arith.constant 5 : index
    %c16_i8 = arith.constant 16 : i8
    %cst = arith.constant 1.000000e+00 : bf16
    %0 = arith.index_cast %c5 : index to i8
    %low, %high = arith.mului_extended %0, %c16_i8 : i8
    %1 = arith.mulf %arg0, %arg0 : bf16
    %2 = arith.addf %1, %cst fastmath<nsz> : bf16
    return %low, %high, %2 : i8, i8, bf16
  }
}
