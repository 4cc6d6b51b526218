// A tile store outside the default memory space gives its pointer to an
// intrinsic that takes only the default one, which is invalid LLVM IR.

// XFAIL: *
// FAILS-WITH: mlir-translate: Call parameter type does not match function signature!
// RUN: %{mlir-opt} "%s" --convert-arith-to-arm-sme --convert-vector-to-arm-sme \
// RUN:     --convert-arm-sme-to-scf --convert-scf-to-cf \
// RUN:   | %{mlir-opt} --pass-pipeline='builtin.module(func.func(convert-arm-sme-to-llvm))' \
// RUN:   | mlir-opt --convert-vector-to-llvm=enable-arm-sve --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-translate --mlir-to-llvmir | opt -passes=verify -S | FileCheck "%s"

// CHECK: llvm.aarch64.sme.st1w.horiz
func.func @kernel(%a: memref<?x?xf32, 3>, %i: index) {
  %zero = arith.constant dense<0.0> : vector<[4]x[4]xf32>
  vector.transfer_write %zero, %a[%i, %i] {in_bounds = [true, true]}
      : vector<[4]x[4]xf32>, memref<?x?xf32, 3>
  return
}
