// RUN: mlir-opt %s --unguarded-forward-store

func.func @reload(%m: memref<8xf32>, %v: f32) -> f32 {
  %c3 = arith.constant 3 : index
  memref.store %v, %m[%c3] : memref<8xf32>
  %r = memref.load %m[%c3] : memref<8xf32>
  return %r : f32
}
