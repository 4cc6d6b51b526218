module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: -0.9999999403953552>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: f32) -> f16 {
    %0 = vector.broadcast %arg0 : f32 to vector<1x2x[4]xf32>
    %1 = arith.truncf %0 to_nearest_even : vector<1x2x[4]xf32> to vector<1x2x[4]xf16>
    %2 = vector.extract %1[0, 0, 0] : f16 from vector<1x2x[4]xf16>
    return %2 : f16
  }
}
