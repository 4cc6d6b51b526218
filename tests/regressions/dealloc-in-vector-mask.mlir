// Guards against a defect: buffer-deallocation-pipeline gives invalid IR.
//
// the IR fails the verifier: dealloc-in-vector-mask.mlir:20:10: 'vector.mask'
// op expects only one operation to mask

// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects only one operation to mask
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(buffer-deallocation-pipeline)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<8xf32>, %arg1: vector<4xi1>) -> vector<4xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0], %cst {in_bounds = [true]} : memref<8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    return %0 : vector<4xf32>
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "buffer-deallocation-pipeline"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
}
