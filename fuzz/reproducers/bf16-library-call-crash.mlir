module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: memref<1x2xbf16>) {
    %cst = arith.constant dense<1.000000e+00> : vector<1x[4]xbf16>
    %c0 = arith.constant 0 : index
    %0 = math.cos %cst : vector<1x[4]xbf16>
    vector.transfer_write %0, %arg0[%c0, %c0] : vector<1x[4]xbf16>, memref<1x2xbf16>
    return
  }
}
