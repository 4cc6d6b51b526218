// Guards against a defect: scf-for-loop-specialization crashes.
//
// scf-for-loop-specialization crashed (SIGSEGV); in mlir::Type::getContext <
// mlir::Type::print < mlir::DiagnosticArgument::print

// XFAIL: *
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: for try in $(seq 10); do \
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(scf-for-loop-specialization))' \
// RUN:   | FileCheck checks.txt || exit 1; done
// END.

//--- kernel.mlir
#map = affine_map<()[s0] -> (s0, 1)>
module {
  func.func @kernel(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = affine.min #map()[%c0]
    %1 = scf.for %arg2 = %c0 to %0 step %c1 iter_args(%arg3 = %arg0) -> (tensor<1xf32>) {
      scf.yield %arg1 : tensor<1xf32>
    }
    return %1 : tensor<1xf32>
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(scf-for-loop-specialization)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
