// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: not tilefuzz check %s --target host --load-pass-plugin %{faults} --pipeline 'builtin.module(func.func(fault-fuse-slices-consumer-final))' | FileCheck %s --check-prefix=FAULT
// FAULT: mismatch
// RUN: mlir-opt %s --load-pass-plugin=%{faults} --pass-pipeline='builtin.module(func.func(fault-fuse-slices-consumer-final))' | FileCheck %s --check-prefix=WRONG
// WRONG: linalg.mul {{.*}} -> tensor<4xi32>

// Tiles of 4 at steps of 2: a tile is neither fresh nor final.
// CHECK-LABEL: @kernel(
// CHECK: linalg.fill
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: linalg.mul
func.func @kernel(%a: tensor<8xi32>, %out: tensor<8xi32>, %dst: tensor<8xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %seven = arith.constant 7 : i32
  // expected-remark @below {{the loop's tiles may overlap}}
  %p = linalg.fill ins(%seven : i32) outs(%out : tensor<8xi32>) -> tensor<8xi32>
  %r = scf.for %i = %c0 to %c6 step %c2 iter_args(%o = %p) -> (tensor<8xi32>) {
    %t = tensor.extract_slice %o[%i] [4] [1] : tensor<8xi32> to tensor<4xi32>
    %x = tensor.extract_slice %a[%i] [4] [1] : tensor<8xi32> to tensor<4xi32>
    %v = linalg.add ins(%t, %x : tensor<4xi32>, tensor<4xi32>) outs(%t : tensor<4xi32>) -> tensor<4xi32>
    %w = tensor.insert_slice %v into %o[%i] [4] [1] : tensor<4xi32> into tensor<8xi32>
    scf.yield %w : tensor<8xi32>
  }
  // expected-remark @below {{the loop's tiles may overlap}}
  %s = linalg.mul ins(%r, %a : tensor<8xi32>, tensor<8xi32>) outs(%r : tensor<8xi32>) -> tensor<8xi32>
  return %s : tensor<8xi32>
}
