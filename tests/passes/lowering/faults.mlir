// Each planted fault damages vector code in its own way.
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize)'

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-mask-off-by-one))' | FileCheck %s --check-prefix=MASK-OFF-BY-ONE
// MASK-OFF-BY-ONE: %[[N:.*]] = arith.subi %{{.*}}, %c1
// MASK-OFF-BY-ONE: vector.create_mask %[[N]]
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json \
// RUN:   --pipeline 'func.func(tilefuzz-vectorize,fault-lowering-mask-off-by-one)' | FileCheck %s -DVERDICT=mismatch

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-swapped-operands))' | FileCheck %s --check-prefix=SWAPPED-OPERANDS
// SWAPPED-OPERANDS: %[[B:.*]] = vector.transfer_read %alloc[
// SWAPPED-OPERANDS: vector.outerproduct %[[B]],
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json \
// RUN:   --pipeline 'func.func(tilefuzz-vectorize,fault-lowering-swapped-operands)' | FileCheck %s -DVERDICT=mismatch

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-wrong-tile))' | FileCheck %s --check-prefix=WRONG-TILE
// WRONG-TILE: vector.transfer_read %arg2[%{{.*}}, %c0
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json \
// RUN:   --pipeline 'func.func(tilefuzz-vectorize,fault-lowering-wrong-tile)' | FileCheck %s -DVERDICT=mismatch

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-dropped-copy))' | FileCheck %s --check-prefix=DROPPED-COPY
// DROPPED-COPY-NOT: memref.copy
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json \
// RUN:   --pipeline 'func.func(tilefuzz-vectorize,fault-lowering-dropped-copy)' | FileCheck %s -DVERDICT=memory-error

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-leak))' | FileCheck %s --check-prefix=LEAK
// LEAK: memref.dealloc
// LEAK-NOT: memref.dealloc
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json \
// RUN:   --pipeline 'func.func(tilefuzz-vectorize,fault-lowering-leak)' | FileCheck %s -DVERDICT=memory-error

// RUN: tilefuzz-opt %s --tilefuzz-vectorize | mlir-opt --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-lowering-one-length))' | FileCheck %s --check-prefix=ONE-LENGTH
// ONE-LENGTH: arith.cmpi eq, %vscale{{.*}}, %c4
// ONE-LENGTH: vector.create_mask
// RUN: not tilefuzz check %s --load-pass-plugin %{faults} --json --svl 512 \
// RUN:   --pipeline 'func.func(tilefuzz-vectorize,fault-lowering-one-length)' | FileCheck %s -DVERDICT=mismatch
// RUN: tilefuzz check %s --load-pass-plugin %{faults} --svl 128,256,1024,2048 --vl 128 \
// RUN:   --pipeline 'func.func(tilefuzz-vectorize,fault-lowering-one-length)'

// CHECK: "verdict":{{ ?}}"[[VERDICT]]"
func.func @kernel(%a: memref<8x3xf32>, %b: memref<3x8xf32>, %c: memref<8x8xf32>) {
  %local = memref.alloc() : memref<3x8xf32>
  memref.copy %b, %local : memref<3x8xf32> to memref<3x8xf32>
  linalg.matmul ins(%a, %local : memref<8x3xf32>, memref<3x8xf32>) outs(%c : memref<8x8xf32>)
  memref.dealloc %local : memref<3x8xf32>
  return
}
