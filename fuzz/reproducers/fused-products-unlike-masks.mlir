module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(arm-sme-outer-product-fusion)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 5.0, 7.0, 148.875, 1.5, -1.0, -6.0, 1025.0, 0xFFF0000000000000>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<8xf16>, %arg1: memref<8x8xf32>) attributes {arm_locally_streaming, arm_new_za} {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1.000000e+00> : vector<[4]x[4]xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<[4]xf16>
    %cst_1 = arith.constant dense<true> : vector<[4]xi1>
    %c0 = arith.constant 0 : index
    %0 = arith.extf %cst_0 : vector<[4]xf16> to vector<[4]xf32>
    %1 = arith.extf %cst_0 : vector<[4]xf16> to vector<[4]xf32>
    %2 = arith.extf %cst_0 : vector<[4]xf16> to vector<[4]xf32>
    %3 = vector.load %arg0[%c0] : memref<8xf16>, vector<[4]xf16>
    %4 = arith.extf %3 : vector<[4]xf16> to vector<[4]xf32>
    %5 = arm_sme.outerproduct %0, %2 acc(%cst) masks(%cst_1, %cst_1) : vector<[4]xf32>, vector<[4]xf32>
    %6 = vector.create_mask %c1 : vector<[4]xi1>
    %7 = arm_sme.outerproduct %1, %4 acc(%5) masks(%6, %cst_1) : vector<[4]xf32>, vector<[4]xf32>
    arm_sme.tile_store %7, %arg1[%c0, %c0] layout<vertical> : memref<8x8xf32>, vector<[4]x[4]xf32>
    return
  }
}
