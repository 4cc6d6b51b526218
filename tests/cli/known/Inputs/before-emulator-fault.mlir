module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2147483647, -2065647153, 1972751780, -491335000, 1759803539, 820437264, -1510610944, -566400875, -2037297007, -298422035, 275710903, -1545534090, 610353792, 1230353829, -1052132892, 4961260, 2147483647, 1271879719, -195385125, -2061555513, -775574642, 1689110848, 189409416, -1765994975, 2001756189, 2073512954, 409936968, -1209544648, 120770461, 516866617, -1395605061, -693681802, 577388058, 2130776720, -2147483648, -2147483648, -1168971273, -736009025, 1621144135, -367987223, 1031962354, 1241859202, 2033386393, 101977416, 1203666229, -429919238, -964987116, 1679586778, -1815746229, 1409700364, -2142288821, 1213854842, -1541490413, 973519165, -1599638537, 732641820, -1621907885, -1577348627, 850879643, -1976648660, 802549015, -1320504261, -1330349660, -1409036426, 2147483647, 818581933, 579848195, 1879577156, -1862052455, 1148401227, 1924777935, 1768395713, -619014624, -2050787986, 699144425, -483437051, -83459909, -1202292882, 2147483647, -684864238, 561963065, -538680099, 89696736, -1333654178, 299080458, 2095359868, -2147483648, -1543875970, -918115950>},
    {argument = 1, values = array<i64: -5, -5, -2, -1, -1, -4, -4, -1, -5, -2, -3, -4, -1, -1, -4, -2, -5, -1, -4, -4, -1, -1, -3, -5, -1, -4, -5, -1, -4, -3, -1, -1, -3, -4, -5, -4, -3, -1, -2, -1, -4, -2, -5, -4, -1, -3, -1, -3, -3, -5, -1, -4, -1, -1, -4, -2, -1, -4, -5, -5, -4>},
    {argument = 2, values = array<i64: -4, -5, -5, -3, -1, -4, -1, -3, -4, -2, -4, -4, -2, -2, -1, -5, -1, -1, -2, -5, -3, -4, -4, -3, -4, -1, -3, -2, -1, -2, -3, -2, -1, -5, -1, -1, -3, -1, -4, -1, -5, -2, -3, -4, -2, -5, -2, -2, -2, -5, -1, -1, -4, -2, -5, -4, -3, -5, -3, -3, -3, -4, -2, -3, -2, -4, -3, -1, -4, -1, -4, -5, -4, -5, -5, -2, -1, -2, -4, -2, -5>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false",
    "-reserve-regs-for-regalloc=LR"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl",
    "za-restore-link-register"]
} {
  func.func @kernel(%arg0: memref<6xi32>, %arg1: memref<4x4xi16>, %arg2: memref<4x4xi32>) attributes {arm_locally_streaming, arm_new_za} {
    %cst = arith.constant dense<1> : vector<[4]x[4]xi32>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c4_0 = arith.constant 4 : index
    %0 = arith.subi %c4, %c1 : index
    %1 = arith.subi %0, %c3 : index
    %2 = vector.create_mask %c3 : vector<[4]xi1>
    %3 = arm_sme.load_tile_slice %arg0[%c3], %2, %cst, %1 layout<vertical> : memref<6xi32>, vector<[4]xi1>, vector<[4]x[4]xi32>
    call @outlined_1(%c4_0, %arg1, %c0) : (index, memref<4x4xi16>, index) -> ()
    %4 = vector.create_mask %c4_0, %c4_0 : vector<[4]x[4]xi1>
    arm_sme.tile_store %3, %arg2[%c0, %c0], %4 : memref<4x4xi32>, vector<[4]x[4]xi32>
    return
  }
  func.func private @outlined_1(%arg0: index, %arg1: memref<4x4xi16>, %arg2: index) attributes {arm_new_za, arm_streaming} {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : vector<[8]x[8]xi16>
    %0 = vector.create_mask %arg0, %arg0 : vector<[8]x[8]xi1>
    arm_sme.tile_store %cst, %arg1[%c0, %arg2], %0 : memref<4x4xi16>, vector<[8]x[8]xi16>
    return
  }
}
