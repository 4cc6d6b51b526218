// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: not tilefuzz check %s --target host --load-pass-plugin %{faults} --pipeline 'builtin.module(func.func(fault-fuse-slices-init-confined))' | FileCheck %s --check-prefix=FAULT
// FAULT: mismatch
// RUN: mlir-opt %s --load-pass-plugin=%{faults} --pass-pipeline='builtin.module(func.func(fault-fuse-slices-init-confined))' | FileCheck %s --check-prefix=WRONG
// WRONG: scf.for
// WRONG: linalg.fill {{.*}} -> tensor<2xi32>

// Each iteration reads the last tile, which must be filled by then. The values
// that it writes are still final, so the consumer fuses.
// CHECK: linalg.fill {{.*}} -> tensor<8xi32>
// CHECK: scf.for
// CHECK: linalg.mul {{.*}} -> tensor<2xi32>
func.func @kernel(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %seven = arith.constant 7 : i32
  // expected-remark @below {{an iteration may read outside its own tile}}
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%o = %p) -> (tensor<8xi32>) {
    %last = tensor.extract_slice %o[6] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %t = tensor.extract_slice %o[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
    %v = linalg.add ins(%t, %last : tensor<2xi32>, tensor<2xi32>) outs(%t : tensor<2xi32>) -> tensor<2xi32>
    %w = tensor.insert_slice %v into %o[%i] [2] [1] : tensor<2xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%dst : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}
