// The lowering takes up the work wherever a schedule left it.
// DEFINE: %{finish} = tilefuzz-opt --tilefuzz-lower-to-sme | mlir-translate --mlir-to-llvmir | FileCheck %s
// RUN: tilefuzz-opt %s --tilefuzz-vectorize --convert-vector-to-arm-sme -o %t.sme
// RUN: cat %t.sme | %{finish}
// RUN: mlir-opt %t.sme --convert-arm-sme-to-scf --convert-scf-to-cf -o %t.cf
// RUN: cat %t.cf | %{finish}
// RUN: mlir-opt %t.cf --pass-pipeline='builtin.module(func.func(convert-arm-sme-to-llvm))' | %{finish}
// RUN: tilefuzz-opt %t.sme --tilefuzz-lower-to-sme | %{finish}
// RUN: mlir-opt %t.sme --load-pass-plugin=%{plugin} --pass-pipeline='builtin.module(tilefuzz-lower-to-sme)' | %{finish}

// More tiles than ZA holds are spilled.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize='tile-rows=4 tile-columns=2' --tilefuzz-hoist-accumulators | %{finish}

// CHECK: call void @llvm.aarch64.sme.mopa
// CHECK: "aarch64_new_za" "aarch64_pstate_sm_body"
func.func @kernel(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.matmul
      ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}
