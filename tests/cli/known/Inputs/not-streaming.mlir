module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>},
    {argument = 3, values = array<i64: 1>},
    {argument = 4, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 256}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.effort = "quick",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: memref<1x1x4xf32>, %arg1: f32, %arg2: memref<2xi32>, %arg3: memref<2x2x1xf32>, %arg4: memref<2x1xi32>) {
    %cst = arith.constant dense<1> : vector<2x[4]xi32>
    %cst_0 = arith.constant dense<true> : vector<2x[4]xi1>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<1> : vector<2x[4]xindex>
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %arg1 : memref<1x1x4xf32>, vector<2x2x[4]xf32>
    %1 = vector.gather %arg2[%c0] [%cst_1], %cst_0, %cst : memref<2xi32>, vector<2x[4]xindex>, vector<2x[4]xi1>, vector<2x[4]xi32> into vector<2x[4]xi32>
    vector.transfer_write %0, %arg3[%c0, %c0, %c0] : vector<2x2x[4]xf32>, memref<2x2x1xf32>
    vector.transfer_write %1, %arg4[%c0, %c0] : vector<2x[4]xi32>, memref<2x1xi32>
    return
  }
}
