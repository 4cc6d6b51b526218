// RUN: tilefuzz-opt %s --tilefuzz-fuse-slices | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-slices))'
// RUN: not tilefuzz check %s --target host --load-pass-plugin %{faults} --pipeline 'builtin.module(func.func(fault-fuse-slices-stride))' | FileCheck %s --check-prefix=FAULT
// FAULT: mismatch
// RUN: mlir-opt %s --load-pass-plugin=%{faults} --pass-pipeline='builtin.module(func.func(fault-fuse-slices-stride))' | FileCheck %s --check-prefix=WRONG
// WRONG: tensor.extract_slice %arg0[%{{.*}}, 0] [2, 12] [1, 1]

// TRAP: the slice of the producer has stride 2; a tile (offsets and sizes) cannot express it.
// Refuse to fuse, or keep the stride.
func.func @kernel(%a: tensor<8x12xf32>, %out: tensor<4x12xf32>) -> tensor<4x12xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %e = tensor.empty() : tensor<8x12xf32>
  %p = linalg.mul ins(%a, %a : tensor<8x12xf32>, tensor<8x12xf32>) outs(%e : tensor<8x12xf32>) -> tensor<8x12xf32>
  %r = scf.for %i = %c0 to %c4 step %c2 iter_args(%o = %out) -> (tensor<4x12xf32>) {
    %row = arith.muli %i, %c2 : index
    %s = tensor.extract_slice %p[%row, 0] [2, 12] [2, 1] : tensor<8x12xf32> to tensor<2x12xf32>
    %w = tensor.insert_slice %s into %o[%i, 0] [2, 12] [1, 1] : tensor<2x12xf32> into tensor<4x12xf32>
    scf.yield %w : tensor<4x12xf32>
  }
  return %r : tensor<4x12xf32>
}

// CHECK-NOT: linalg.
// CHECK: scf.for
// CHECK: %[[A:.*]] = tensor.extract_slice %arg0[%{{.*}}, 0] [2, 12] [2, 1]
// CHECK: linalg.mul ins(%[[A]], %[[A]] :
