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
  func.func @kernel(%arg0: memref<2x1xi32>, %arg1: vector<4xi32>) -> (vector<4xi32>, vector<4xi32>) {
    %cst = arith.constant dense<1> : vector<[4]xi32>
    %cst_0 = arith.constant dense<1> : vector<2x4xi32>
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.transfer_read %arg0[%c0, %c0], %c1_i32 : memref<2x1xi32>, vector<2x1xi32>
    %1 = vector.insert_strided_slice %0, %cst_0 {offsets = [0, 2], strides = [1, 1]} : vector<2x1xi32> into vector<2x4xi32>
    %2 = vector.multi_reduction <add>, %1, %arg1 [0] : vector<2x4xi32> to vector<4xi32>
    %3 = vector.scalable.extract %cst[0] : vector<4xi32> from vector<[4]xi32>
    return %2, %3 : vector<4xi32>, vector<4xi32>
  }
}
