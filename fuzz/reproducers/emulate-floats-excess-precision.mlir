module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(arith-emulate-unsupported-floats{source-types=bf16,f16})",
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 1025.0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: f16) -> f16 {
    %cst = arith.constant 5.000000e-01 : f16
    %0 = arith.subf %arg0, %cst : f16
    %1 = arith.addf %0, %cst : f16
    return %1 : f16
  }
}
