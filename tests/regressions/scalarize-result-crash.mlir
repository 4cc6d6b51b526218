// Guards against a defect: llvm-backend crashes.
//
// llvm-backend crashed (SIGABRT): LLVM ERROR: Do not know how to scalarize the
// result of this operator!; in llvm::SelectionDAG::LegalizeTypes <
// llvm::SelectionDAGISel::CodeGenAndEmitDAG <
// llvm::SelectionDAGISel::SelectAllBasicBlocks

// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Do not know how to scalarize the result of this operator!
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module()' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-arith-to-arm-sme,convert-vector-to-arm-sme,convert-arm-sme-to-scf,convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally za-mode=new-za if-required-by-ops}),func.func(enable-arm-streaming{streaming-mode=streaming-locally}),func.func(convert-arm-sme-to-llvm),convert-scf-to-cf,convert-vector-to-llvm{enable-arm-sve},convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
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

//--- checks.txt
// CHECK: ,@function

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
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
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
