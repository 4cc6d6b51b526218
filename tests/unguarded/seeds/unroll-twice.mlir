// RUN: mlir-opt %s --unguarded-unroll-twice

func.func @double(%x: memref<16xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  scf.for %i = %c0 to %c16 step %c1 {
    %v = memref.load %x[%i] : memref<16xi32>
    %d = arith.addi %v, %v : i32
    memref.store %d, %x[%i] : memref<16xi32>
  }
  return
}
