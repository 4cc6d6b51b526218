// Guards against a defect: llvm-backend crashes.
//
// llvm-backend crashed (SIGABRT): LLVM ERROR: Cannot select masked_store bf16;
// in llvm::SelectionDAGISel::SelectCodeCommon <
// llvm::SelectionDAGISel::DoInstructionSelection <
// llvm::SelectionDAGISel::CodeGenAndEmitDAG

// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Cannot select: {{.*}}: ch = masked_store
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module()' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<8xbf16>, %arg1: vector<8xi1>, %arg2: vector<8xbf16>) {
    %c0 = arith.constant 0 : index
    vector.maskedstore %arg0[%c0], %arg1, %arg2 : memref<8xbf16>, vector<8xi1>, vector<8xbf16>
    return
  }
}

//--- checks.txt
// CHECK: ,@function

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
}
