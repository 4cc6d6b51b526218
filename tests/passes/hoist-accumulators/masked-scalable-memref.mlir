// HOIST the masked accumulator read/write out of the K loop and drop the self copy (%c must not alias %a or %b).
// %a is K x M (transposed). Needs a 2-D scalable target; on a host use fixed vectors and %vl = 4.
// RUN: tilefuzz-opt %s --tilefuzz-hoist-accumulators | FileCheck %s --implicit-check-not=memref.copy
// RUN: tilefuzz-opt %s --tilefuzz-hoist-accumulators='may-alias-args remarks' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ALIAS --implicit-check-not=iter_args
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --shape 0=3x19 --shape 1=3x7 --shape 2=19x7

// CHECK: %[[TILE:.*]] = memref.subview
// CHECK: scf.if
// CHECK-NEXT: %[[FIRST:.*]] = vector.transfer_read %[[TILE]]
// CHECK-NEXT: %[[LAST:.*]] = scf.for {{.*}} iter_args(%[[OLD:.*]] = %[[FIRST]])
// CHECK-NEXT: vector.transfer_read %arg0
// CHECK-NEXT: vector.transfer_read %arg1
// CHECK-NEXT: vector.outerproduct %{{.*}}, %{{.*}}, %[[OLD]]
// CHECK-NEXT: scf.yield
// CHECK: vector.transfer_write %[[LAST]], %[[TILE]]

// ALIAS: remark: accumulator not hoisted: another op in the loop may touch the accumulator
func.func @kernel(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pad = arith.constant 0.0 : f32
  %K = memref.dim %a, %c0 : memref<?x?xf32>
  %M = memref.dim %c, %c0 : memref<?x?xf32>
  %N = memref.dim %c, %c1 : memref<?x?xf32>
  %vs = vector.vscale
  %vl = arith.muli %vs, %c4 : index
  scf.for %i = %c0 to %M step %vl {
    scf.for %j = %c0 to %N step %vl {
      %m = affine.min affine_map<(i)[n, vl] -> (n - i, vl)>(%i)[%M, %vl]
      %n = affine.min affine_map<(i)[n, vl] -> (n - i, vl)>(%j)[%N, %vl]
      %mm = vector.create_mask %m : vector<[4]xi1>
      %mn = vector.create_mask %n : vector<[4]xi1>
      %mask = vector.create_mask %m, %n : vector<[4]x[4]xi1>
      %tile = memref.subview %c[%i, %j] [%m, %n] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
      scf.for %k = %c0 to %K step %c1 {
        %x = vector.transfer_read %a[%k, %i], %pad, %mm {in_bounds = [true]} : memref<?x?xf32>, vector<[4]xf32>
        %y = vector.transfer_read %b[%k, %j], %pad, %mn {in_bounds = [true]} : memref<?x?xf32>, vector<[4]xf32>
        %acc = vector.transfer_read %tile[%c0, %c0], %pad, %mask {in_bounds = [true, true]} : memref<?x?xf32, strided<[?, 1], offset: ?>>, vector<[4]x[4]xf32>
        %new = vector.mask %mask { vector.outerproduct %x, %y, %acc : vector<[4]xf32>, vector<[4]xf32> } : vector<[4]x[4]xi1> -> vector<[4]x[4]xf32>
        vector.transfer_write %new, %tile[%c0, %c0], %mask {in_bounds = [true, true]} : vector<[4]x[4]xf32>, memref<?x?xf32, strided<[?, 1], offset: ?>>
        memref.copy %tile, %tile : memref<?x?xf32, strided<[?, 1], offset: ?>> to memref<?x?xf32, strided<[?, 1], offset: ?>>
      }
    }
  }
  return
}
