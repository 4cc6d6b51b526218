// Each planted fault damages vector code in its own way.

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-mask-off-by-one))' | FileCheck %s --check-prefix=MASK-OFF-BY-ONE
// MASK-OFF-BY-ONE: %[[N:.*]] = arith.subi %{{.*}}, %c1
// MASK-OFF-BY-ONE: vector.create_mask %[[N]]

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-swapped-operands))' | FileCheck %s --check-prefix=SWAPPED-OPERANDS
// SWAPPED-OPERANDS: %[[B:.*]] = vector.transfer_read %alloc[
// SWAPPED-OPERANDS: vector.outerproduct %[[B]],

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-wrong-tile))' | FileCheck %s --check-prefix=WRONG-TILE
// WRONG-TILE: vector.transfer_read %arg2[%{{.*}}, %c0

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-dropped-copy))' | FileCheck %s --check-prefix=DROPPED-COPY
// DROPPED-COPY-NOT: memref.copy

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-leak))' | FileCheck %s --check-prefix=LEAK
// LEAK: memref.dealloc
// LEAK-NOT: memref.dealloc

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-one-length))' | FileCheck %s --check-prefix=ONE-LENGTH
// ONE-LENGTH: arith.cmpi eq, %vscale{{.*}}, %c4
// ONE-LENGTH: vector.create_mask

func.func @kernel(%a: memref<8x3xf32>, %b: memref<3x8xf32>, %c: memref<8x8xf32>) {
  %local = memref.alloc() : memref<3x8xf32>
  memref.copy %b, %local : memref<3x8xf32> to memref<3x8xf32>
  linalg.matmul ins(%a, %local : memref<8x3xf32>, memref<3x8xf32>) outs(%c : memref<8x8xf32>)
  memref.dealloc %local : memref<3x8xf32>
  return
}
