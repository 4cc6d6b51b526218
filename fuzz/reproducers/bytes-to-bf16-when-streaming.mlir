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
  func.func @kernel(%arg0: vector<5xi8>, %arg1: memref<2xi8>) -> vector<5xbf16> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : vector<[16]xi8>
    %0 = arith.uitofp %arg0 : vector<5xi8> to vector<5xbf16>
    vector.transfer_write %cst, %arg1[%c0] : vector<[16]xi8>, memref<2xi8>
    return %0 : vector<5xbf16>
  }
}
