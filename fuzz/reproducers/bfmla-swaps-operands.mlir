module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>},
    {argument = 1, values = array<i64: 2>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.cpu = "apple-m5",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: vector<2xbf16>, %arg1: memref<2xbf16>, %arg2: memref<1x2x2xbf16>) {
    %cst = arith.constant dense<1.000000e+00> : vector<2x[4]xbf16>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 1.000000e+00 : bf16
    %0 = vector.transfer_read %arg1[%c0], %cst_0 : memref<2xbf16>, vector<[4]xbf16>
    %1 = vector.outerproduct %arg0, %0, %cst {kind = #vector.kind<add>} : vector<2xbf16>, vector<[4]xbf16>
    %2 = vector.broadcast %1 : vector<2x[4]xbf16> to vector<1x2x[4]xbf16>
    vector.transfer_write %2, %arg2[%c0, %c0, %c0] : vector<1x2x[4]xbf16>, memref<1x2x2xbf16>
    return
  }
}
