// The options set the accumulator's shape, and it is read and written in the
// reduction loop.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize | FileCheck %s -DTILE='[4]x[4]'
// RUN: tilefuzz-opt %s --tilefuzz-vectorize='tile-rows=2 tile-columns=4' | FileCheck %s -DTILE='[8]x[16]'
// RUN: tilefuzz-opt %s --tilefuzz-vectorize='scalable=false tile-rows=2' \
// RUN:   | FileCheck %s -DTILE=8x4 --implicit-check-not=vscale
// RUN: not tilefuzz-opt %s --tilefuzz-vectorize=tile-rows=3 2>&1 | FileCheck %s --check-prefix=ROWS
// RUN: not tilefuzz-opt %s --tilefuzz-vectorize=tile-columns=0 2>&1 | FileCheck %s --check-prefix=COLUMNS
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize{tile-rows=2 tile-columns=4},tilefuzz-hoist-accumulators)' --shape 0=11x3 --shape 1=3x19 --shape 2=11x19 --svl 128,256
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize,tilefuzz-hoist-accumulators)' --shape 0=5x0 --shape 1=0x3 --shape 2=5x3
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize,tilefuzz-hoist-accumulators)' --shape 0=0x2 --shape 1=2x3 --shape 2=0x3

// CHECK: scf.for {{.*}} step %c2 {
// CHECK-NEXT: vector.transfer_read %arg2{{.*}} vector<[[TILE]]xf32>
// CHECK-COUNT-2: vector.outerproduct
// CHECK-NEXT: vector.transfer_write {{.*}} vector<[[TILE]]xf32>

// ROWS: tile-rows must be 1, 2 or 4, not 3
// COLUMNS: tile-columns must be 1, 2 or 4, not 0
func.func @kernel(%a: memref<?x?xf16>, %b: memref<?x?xf16>, %c: memref<?x?xf32>) {
  linalg.matmul
      ins(%a, %b : memref<?x?xf16>, memref<?x?xf16>) outs(%c : memref<?x?xf32>)
  return
}
