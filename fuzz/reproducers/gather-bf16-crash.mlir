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
  func.func @kernel(%arg0: memref<2x1xbf16>, %arg1: memref<2x1xbf16>, %arg2: memref<1x1x?xbf16>) {
    %cst = arith.constant dense<1.000000e+00> : vector<[8]x[8]xbf16>
    %cst_0 = arith.constant dense<true> : vector<1x1x[8]xi1>
    %cst_1 = arith.constant dense<1> : vector<1x1x[8]xindex>
    %c1 = arith.constant 1 : index
    %cst_2 = arith.constant dense<0.000000e+00> : vector<1x1x[8]xbf16>
    %c0 = arith.constant 0 : index
    %0 = vector.gather %arg0[%c0, %c0] [%cst_1], %cst_0, %cst_2 : memref<2x1xbf16>, vector<1x1x[8]xindex>, vector<1x1x[8]xi1>, vector<1x1x[8]xbf16> into vector<1x1x[8]xbf16>
    vector.transfer_write %0, %arg2[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<1x1x[8]xbf16>, memref<1x1x?xbf16>
    %1 = vector.create_mask %c1, %c1 : vector<[8]x[8]xi1>
    vector.transfer_write %cst, %arg1[%c0, %c0], %1 {in_bounds = [true, true]} : vector<[8]x[8]xbf16>, memref<2x1xbf16>
    return
  }
}
