// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.dealloc
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-buffers-free))' \
// RUN:   | FileCheck %s --check-prefix=FREE-FAULT
// FREE-FAULT: memref.alloc
// FREE-FAULT-NEXT: scf.for
// FREE-FAULT: memref.dealloc
// FREE-FAULT-NEXT: }
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-hoist-buffers-free))' \
// RUN:   | FileCheck %s --check-prefix=FREE-FAULT-RESULT
// FREE-FAULT-RESULT: "verdict":{{ ?}}"memory-error"

// HOIST the alloc AND its dealloc out of the loop, with alignment 128.
// One allocation, one free; moving only the alloc is a use after free.
func.func @kernel(%in: memref<64x64xf32>, %out: memref<64x64xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.for %i = %c0 to %c64 step %c1 {
    %tmp = memref.alloc() : memref<64xf32>
    %src = memref.subview %in[%i, 0] [1, 64] [1, 1] : memref<64x64xf32> to memref<64xf32, strided<[1], offset: ?>>
    %dst = memref.subview %out[%i, 0] [1, 64] [1, 1] : memref<64x64xf32> to memref<64xf32, strided<[1], offset: ?>>
    linalg.square ins(%src : memref<64xf32, strided<[1], offset: ?>>) outs(%tmp : memref<64xf32>)
    linalg.add ins(%tmp, %dst : memref<64xf32>, memref<64xf32, strided<[1], offset: ?>>) outs(%dst : memref<64xf32, strided<[1], offset: ?>>)
    memref.dealloc %tmp : memref<64xf32>
  }
  return
}

// CHECK: %[[TMP:.*]] = memref.alloc() {alignment = 128 : i64}
// CHECK-NEXT: scf.for
// CHECK: memref.dealloc %[[TMP]]
// CHECK-NEXT: return
