// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices=remarks --verify-diagnostics | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: not tilefuzz check %s --target host --load-pass-plugin %{faults} --pipeline 'builtin.module(func.func(fault-fuse-slices-init-cover))' | FileCheck %s --check-prefix=FAULT
// FAULT: mismatch
// RUN: mlir-opt %s --load-pass-plugin=%{faults} --pass-pipeline='builtin.module(func.func(fault-fuse-slices-init-cover))' | FileCheck %s --check-prefix=WRONG
// WRONG: scf.forall {{.*}} = %arg2)
// WRONG: linalg.fill

// TRAP: the forall visits rows 0..3 only; rows 4..7 of the result come from the fill.
// The loop must keep starting from the full-size fill (or refuse).
func.func @kernel(%a: tensor<8x6xf32>, %b: tensor<6x12xf32>, %out: tensor<8x12xf32>) -> tensor<8x12xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c12 = arith.constant 12 : index
  %seven = arith.constant 7.0 : f32
  // expected-remark @below {{the loop's tiles may not cover the tensor}}
  %p = linalg.fill ins(%seven : f32) outs(%out : tensor<8x12xf32>) -> tensor<8x12xf32>
  %r = scf.forall (%i) = (0) to (4) step (4) shared_outs(%o = %p) -> (tensor<8x12xf32>) {
    %rows = tensor.extract_slice %o[%i, 0] [4, 12] [1, 1] : tensor<8x12xf32> to tensor<4x12xf32>
    %inner = scf.for %j = %c0 to %c12 step %c4 iter_args(%q = %rows) -> (tensor<4x12xf32>) {
      %tile = tensor.extract_slice %q[0, %j] [4, 4] [1, 1] : tensor<4x12xf32> to tensor<4x4xf32>
      %at = tensor.extract_slice %a[%i, 0] [4, 6] [1, 1] : tensor<8x6xf32> to tensor<4x6xf32>
      %bt = tensor.extract_slice %b[0, %j] [6, 4] [1, 1] : tensor<6x12xf32> to tensor<6x4xf32>
      %v = linalg.matmul ins(%at, %bt : tensor<4x6xf32>, tensor<6x4xf32>) outs(%tile : tensor<4x4xf32>) -> tensor<4x4xf32>
      %w = tensor.insert_slice %v into %q[0, %j] [4, 4] [1, 1] : tensor<4x4xf32> into tensor<4x12xf32>
      scf.yield %w : tensor<4x12xf32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %inner into %o[%i, 0] [4, 12] [1, 1] : tensor<4x12xf32> into tensor<8x12xf32>
    }
  }
  return %r : tensor<8x12xf32>
}

// CHECK: %[[P:.*]] = linalg.fill {{.*}} -> tensor<8x12xf32>
// CHECK-NEXT: scf.forall {{.*}} = %[[P]])
// CHECK-NOT: linalg.fill
