module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"]
} {
  func.func @kernel(%arg0: tensor<3x3xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [2, 2] [1, 2] : tensor<3x3xi32> to tensor<2x2xi32>
    %0 = vector.create_mask %c1, %c2 : vector<[4]x[4]xi1>
    %1 = vector.transfer_read %extracted_slice[%c0, %c0], %c0_i32, %0 {in_bounds = [true, true]} : tensor<2x2xi32>, vector<[4]x[4]xi32>
    %2 = vector.transfer_write %1, %arg1[%c0, %c0], %0 {in_bounds = [true, true]} : vector<[4]x[4]xi32>, tensor<2x2xi32>
    return %2 : tensor<2x2xi32>
  }
}
