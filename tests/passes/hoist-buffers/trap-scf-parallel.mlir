// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.dealloc
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-buffers-parallel))' \
// RUN:   | FileCheck %s --check-prefix=PARALLEL-FAULT
// PARALLEL-FAULT: memref.alloc
// PARALLEL-FAULT-NEXT: .parallel
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-hoist-buffers-parallel))' \
// RUN:   | FileCheck %s --check-prefix=PARALLEL-FAULT-RESULT
// PARALLEL-FAULT-RESULT: "verdict":{{ ?}}"race"

// TRAP: hoist the alloc/dealloc out of the scf.for but keep them inside the parallel region.
// Going further is a data race that a sequential run cannot see.
func.func @kernel(%in: memref<64x64xf32>, %out: memref<64x64xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%i) = (%c0) to (%c64) step (%c1) {
    scf.for %rep = %c0 to %c3 step %c1 {
      %tmp = memref.alloc() : memref<64xf32>
      %src = memref.subview %in[%i, 0] [1, 64] [1, 1] : memref<64x64xf32> to memref<64xf32, strided<[1], offset: ?>>
      %dst = memref.subview %out[%i, 0] [1, 64] [1, 1] : memref<64x64xf32> to memref<64xf32, strided<[1], offset: ?>>
      linalg.square ins(%src : memref<64xf32, strided<[1], offset: ?>>) outs(%tmp : memref<64xf32>)
      linalg.add ins(%tmp, %dst : memref<64xf32>, memref<64xf32, strided<[1], offset: ?>>) outs(%dst : memref<64xf32, strided<[1], offset: ?>>)
      memref.dealloc %tmp : memref<64xf32>
    }
  }
  return
}

// CHECK: scf.parallel
// CHECK-NEXT: %[[TMP:.*]] = memref.alloc() {alignment = 128 : i64}
// CHECK-NEXT: scf.for
// CHECK: linalg.add
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc %[[TMP]]
