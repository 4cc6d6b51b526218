// Tile by [[4], [4], 1] and vectorize with masks to get an outer-product loop nest.
// Right outcome: one accumulator read before and one write after the K loop, and no self copy.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize --tilefuzz-hoist-accumulators | FileCheck %s
// RUN: tilefuzz-opt %s --transform-preload-library=transform-library-paths=%S/Inputs/tile-and-vectorize.mlir \
// RUN:   --transform-interpreter --tilefuzz-hoist-accumulators | FileCheck %s
// RUN: tilefuzz-opt %s --tilefuzz-vectorize --tilefuzz-hoist-accumulators \
// RUN:   --one-shot-bufferize=bufferize-function-boundaries | FileCheck %s --implicit-check-not=memref.copy
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-vectorize,tilefuzz-hoist-accumulators)' --shape 0=19x3 --shape 1=3x7 --shape 2=19x7
// RUN: tilefuzz check %s --schedule %S/Inputs/tile-and-vectorize.mlir --shape 0=19x3 --shape 1=3x7 --shape 2=19x7

// CHECK: scf.if
// CHECK: %[[FIRST:[0-9]+]] = {{.*}}vector.transfer_read {{.*}} vector<[4]x[4]xf32>
// CHECK-NEXT: %[[LAST:.*]] = scf.for {{.*}} = %[[FIRST]]) -> (vector<[4]x[4]xf32>)
// CHECK-NOT: {{transfer_read .* vector<\[4\]x\[4\]xf32>|transfer_write}}
// CHECK: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: vector.transfer_write %[[LAST]]
func.func @kernel(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
