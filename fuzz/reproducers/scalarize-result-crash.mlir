module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"]
} {
  func.func @kernel(%arg0: index, %arg1: tensor<1x8xf16>, %arg2: tensor<?x8xf16>, %arg3: tensor<?x8xf16>) -> tensor<1x8xf16> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant -1.300000e+01 : f16
    %0 = vector.create_mask %arg0 : vector<1xi1>
    %1 = vector.transfer_read %arg2[%c0, %c0], %cst_0, %0 {in_bounds = [true]} : tensor<?x8xf16>, vector<1xf16>
    %2 = vector.transfer_write %1, %arg3[%c0, %c0] {in_bounds = [true]} : vector<1xf16>, tensor<?x8xf16>
    %3 = vector.create_mask %c0, %c0 : vector<[8]x[8]xi1>
    %4 = vector.transfer_read %2[%c0, %c0], %cst {in_bounds = [true, true]} : tensor<?x8xf16>, vector<[8]x[8]xf16>
    %5 = vector.transfer_write %4, %arg1[%c0, %c0], %3 {in_bounds = [true, true]} : vector<[8]x[8]xf16>, tensor<1x8xf16>
    return %5 : tensor<1x8xf16>
  }
}
