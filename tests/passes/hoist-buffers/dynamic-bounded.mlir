// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.dealloc
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-buffers-box))' \
// RUN:   | FileCheck %s --check-prefix=BOX-FAULT
// BOX-FAULT: memref.alloc() {{.*}} : memref<3xf32>
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-hoist-buffers-box))' \
// RUN:   | FileCheck %s --check-prefix=BOX-FAULT-RESULT
// BOX-FAULT-RESULT: "verdict":{{ ?}}"memory-error"

// The size is min(4, 10 - i): allocate a static 4-element box outside the loop and take a subview.
// memref.dim of the buffer must still be the dynamic size (2 in the last iteration).
func.func @kernel(%in: memref<10xf32>, %out: memref<10xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c10 = arith.constant 10 : index
  scf.for %i = %c0 to %c10 step %c4 {
    %n = affine.min affine_map<(i) -> (4, 10 - i)>(%i)
    %tmp = memref.alloc(%n) : memref<?xf32>
    %src = memref.subview %in[%i] [%n] [1] : memref<10xf32> to memref<?xf32, strided<[1], offset: ?>>
    %dst = memref.subview %out[%i] [%n] [1] : memref<10xf32> to memref<?xf32, strided<[1], offset: ?>>
    linalg.square ins(%src : memref<?xf32, strided<[1], offset: ?>>) outs(%tmp : memref<?xf32>)
    memref.copy %tmp, %dst : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    memref.dealloc %tmp : memref<?xf32>
  }
  return
}

// CHECK: %[[BOX:.*]] = memref.alloc() {alignment = 128 : i64} : memref<4xf32>
// CHECK-NEXT: scf.for
// CHECK-NEXT: %[[N:.*]] = affine.min
// CHECK-NEXT: %[[TMP:.*]] = memref.subview %[[BOX]][0] [%[[N]]] [1]
// CHECK: linalg.square {{.*}} outs(%[[TMP]] : memref<?xf32
// CHECK: memref.dealloc %[[BOX]]
// CHECK-NEXT: return
