// RUN: mlir-opt %s --unguarded-hoist-load

func.func @scale(%factor: memref<1xf32>, %x: memref<8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %f = memref.load %factor[%c0] : memref<1xf32>
    %v = memref.load %x[%i] : memref<8xf32>
    %p = arith.mulf %v, %f : f32
    memref.store %p, %x[%i] : memref<8xf32>
  }
  return
}
