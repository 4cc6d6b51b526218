// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 1, 3, 4, 3, 4, 3, 4, 3, 4 ), got ( 1, 1, 3, 4, 4, 4, 5, 4, 6, 4 )

// affine-loop-unroll-jam gives wrong values: argument 1 at [4]: expected 3, got
// 4.
#set = affine_set<(d0, d1) : (-d0 + 2 >= 0, d1 mod 2 == 0)>
func.func @kernel(%arg0: memref<10x10xi32>, %arg1: memref<10xi32>) {
  affine.for %arg2 = 0 to 8 step 3 {
    affine.for %arg3 = 0 to 8 {
      %0 = affine.if #set(%arg2, %arg3) -> i32 {
        %1 = affine.load %arg1[%arg3] : memref<10xi32>
        affine.yield %1 : i32
      } else {
        %1 = affine.load %arg0[%arg2, %arg3 + 1] : memref<10x10xi32>
        %2 = affine.load %arg1[%arg3 + 2] : memref<10xi32>
        %3 = arith.addi %1, %2 : i32
        affine.yield %3 : i32
      }
      affine.store %0, %arg1[%arg3 + 2] : memref<10xi32>
    }
  }
  return
}
memref.global "private" @buffer0 : memref<10x10xi32> = dense<1>
memref.global "private" @buffer1 : memref<10xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<10x10xi32>
  %1 = memref.get_global @buffer1 : memref<10xi32>
  call @kernel(%0, %1) : (memref<10x10xi32>, memref<10xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %2 = vector.transfer_read %1[%c0], %c0_i32 {in_bounds = [true]} : memref<10xi32>, vector<10xi32>
  // CHECK: ( 1, 1, 3, 4, 3, 4, 3, 4, 3, 4 )
  vector.print %2 : vector<10xi32>
  return
}
