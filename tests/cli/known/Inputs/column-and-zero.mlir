#map = affine_map<(d0, d1) -> (d1, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "convert-vector-to-arm-sme",
    "convert-arm-sme-to-scf",
    "convert-scf-to-cf",
    "func.func(convert-arm-sme-to-llvm)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<f64: -9.0, -2.0, 1.5, 0x7FF8000000000000, -9.0, -2.0, -2.0, -7.0, 0.0, -9.0, -6.0, -9.0, -2.0, 3.700000047683716, -9.0, -9.0>},
    {argument = 3, values = array<i64: 1>},
    {argument = 4, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 1024},
    {svl = 256, vl = 256},
    {svl = 512, vl = 256},
    {svl = 1024, vl = 1024},
    {svl = 2048, vl = 2048}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.effort = "quick",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: memref<16x16xi16>, %arg1: memref<32xi16>, %arg2: memref<16xf32>, %arg3: memref<9x9xf32>, %arg4: memref<32x32xi16>) attributes {arm_locally_streaming, arm_new_za} {
    %c1_i16 = arith.constant 1 : i16
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c9 = arith.constant 9 : index
    %0 = vector.create_mask %c0, %c0 : vector<[8]x[8]xi1>
    %1 = vector.transfer_read %arg0[%c0, %c0], %c1_i16, %0 {in_bounds = [true, true], permutation_map = #map} : memref<16x16xi16>, vector<[8]x[8]xi16>
    %2 = vector.create_mask %c1 : vector<[8]xi1>
    %3 = arm_sme.load_tile_slice %arg1[%c0], %2, %1, %c0 layout<vertical> : memref<32xi16>, vector<[8]xi1>, vector<[8]x[8]xi16>
    %4 = vector.load %arg2[%c0] : memref<16xf32>, vector<[4]xf32>
    %5 = vector.load %arg2[%c0] : memref<16xf32>, vector<[4]xf32>
    %6 = vector.outerproduct %4, %5 : vector<[4]xf32>, vector<[4]xf32>
    %7 = vector.create_mask %c1, %c9 : vector<[4]x[4]xi1>
    vector.transfer_write %6, %arg3[%c0, %c0], %7 {in_bounds = [true, true]} : vector<[4]x[4]xf32>, memref<9x9xf32>
    vector.transfer_write %3, %arg4[%c0, %c0] {in_bounds = [true, true]} : vector<[8]x[8]xi16>, memref<32x32xi16>
    return
  }
}
