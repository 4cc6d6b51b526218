// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},func.func(tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},func.func(tilefuzz-hoist-buffers))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},buffer-deallocation-pipeline,func.func(tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},buffer-deallocation-pipeline,func.func(tilefuzz-hoist-buffers))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},buffer-deallocation-pipeline,func.func(fault-hoist-buffers-copy))' \
// RUN:   | FileCheck %s --check-prefix=COPY-FAULT
// COPY-FAULT: memref.copy
// COPY-FAULT-NEXT: scf.for
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},buffer-deallocation-pipeline,func.func(fault-hoist-buffers-copy))' \
// RUN:   | FileCheck %s --check-prefix=COPY-FAULT-RESULT
// COPY-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// TRAP: %t is read again, so the partial write is out of place and needs a copy of %t.
// The alloc may leave the loop; the copy must stay inside and run on every iteration.
func.func @kernel(%t: tensor<8xf32>, %out: tensor<8xf32>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %nines = arith.constant dense<9.0> : vector<2xf32>
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%acc = %out) -> (tensor<8xf32>) {
    %w = vector.transfer_write %nines, %t[%i] {in_bounds = [true]} : vector<2xf32>, tensor<8xf32>
    %s = linalg.add ins(%w, %acc : tensor<8xf32>, tensor<8xf32>) outs(%acc : tensor<8xf32>) -> tensor<8xf32>
    scf.yield %s : tensor<8xf32>
  }
  return %r : tensor<8xf32>
}

// CHECK: %[[W:.*]] = memref.alloc() {alignment = 128 : i64}
// CHECK-NEXT: scf.for
// CHECK-NEXT: memref.copy %arg0, %[[W]]
// CHECK-NEXT: vector.transfer_write %{{.*}}, %[[W]]
