module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.opt_level = 0,
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<4xf32>, %arg1: memref<4x4xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1.000000e+00> : vector<[4]x[4]xf32>
    %0 = vector.load %arg0[%c0] : memref<4xf32>, vector<[4]xf32>
    %1 = vector.insert %0, %cst [%c1] : vector<[4]xf32> into vector<[4]x[4]xf32>
    arm_sme.tile_store %1, %arg1[%c0, %c0] : memref<4x4xf32>, vector<[4]x[4]xf32>
    return
  }
}
