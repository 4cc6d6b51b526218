// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: not tilefuzz check %s --target host --load-pass-plugin %{faults} --pipeline 'builtin.module(func.func(fault-fuse-slices-init-overlap))' | FileCheck %s --check-prefix=FAULT
// FAULT: mismatch
// RUN: mlir-opt %s --load-pass-plugin=%{faults} --pass-pipeline='builtin.module(func.func(fault-fuse-slices-init-overlap))' | FileCheck %s --check-prefix=WRONG
// WRONG: scf.for
// WRONG: scf.for
// WRONG: linalg.fill

// TRAP: the inner loop is a reduction; every iteration reads the slice the previous one wrote.
// Fuse the fill at the %i level and stop: inside %k it would reset the accumulator.
func.func @kernel(%a: tensor<8x6xf32>, %b: tensor<6x12xf32>, %out: tensor<8x12xf32>) -> tensor<8x12xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %c8 = arith.constant 8 : index
  %seven = arith.constant 7.0 : f32
  // expected-remark @below {{the loop's tiles may overlap}}
  %p = linalg.fill ins(%seven : f32) outs(%out : tensor<8x12xf32>) -> tensor<8x12xf32>
  %r = scf.for %i = %c0 to %c8 step %c4 iter_args(%o = %p) -> (tensor<8x12xf32>) {
    %rows = tensor.extract_slice %o[%i, 0] [4, 12] [1, 1] : tensor<8x12xf32> to tensor<4x12xf32>
    %inner = scf.for %k = %c0 to %c6 step %c2 iter_args(%q = %rows) -> (tensor<4x12xf32>) {
      %tile = tensor.extract_slice %q[0, 0] [4, 12] [1, 1] : tensor<4x12xf32> to tensor<4x12xf32>
      %at = tensor.extract_slice %a[%i, %k] [4, 2] [1, 1] : tensor<8x6xf32> to tensor<4x2xf32>
      %bt = tensor.extract_slice %b[%k, 0] [2, 12] [1, 1] : tensor<6x12xf32> to tensor<2x12xf32>
      %v = linalg.matmul ins(%at, %bt : tensor<4x2xf32>, tensor<2x12xf32>) outs(%tile : tensor<4x12xf32>) -> tensor<4x12xf32>
      %w = tensor.insert_slice %v into %q[0, 0] [4, 12] [1, 1] : tensor<4x12xf32> into tensor<4x12xf32>
      scf.yield %w : tensor<4x12xf32>
    }
    %wo = tensor.insert_slice %inner into %o[%i, 0] [4, 12] [1, 1] : tensor<4x12xf32> into tensor<8x12xf32>
    scf.yield %wo : tensor<8x12xf32>
  }
  return %r : tensor<8x12xf32>
}

// CHECK-NOT: linalg.fill
// CHECK: scf.for
// CHECK: %[[P:.*]] = linalg.fill {{.*}} -> tensor<4x12xf32>
// CHECK-NEXT: scf.for {{.*}} = %[[P]])
// CHECK-NOT: linalg.fill
