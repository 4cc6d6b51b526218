module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: vector<2xf16>, %arg1: memref<2x2x1xf16>) {
    %cst = arith.constant dense<1.000000e+00> : vector<[2]xf16>
    %c0 = arith.constant 0 : index
    %0 = vector.scalable.insert %arg0, %cst[0] : vector<2xf16> into vector<[2]xf16>
    %1 = vector.broadcast %0 : vector<[2]xf16> to vector<2x[2]xf16>
    %2 = vector.broadcast %1 : vector<2x[2]xf16> to vector<2x2x[2]xf16>
    vector.transfer_write %2, %arg1[%c0, %c0, %c0] : vector<2x2x[2]xf16>, memref<2x2x1xf16>
    return
  }
}
