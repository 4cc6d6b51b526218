// RUN: mlir-opt %s -buffer-deallocation-pipeline \
// RUN:   | mlir-opt -convert-bufferization-to-memref -inline=default-pipeline=cse -lower-vector-mask \
// RUN:   -test-lower-to-arm-sme -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 2 ), ( 1, 2 ) ), got ( ( 1, 2 ), ( 2, 2 ) )

// buffer-deallocation-pipeline gives wrong values: argument 1 at [1, 0]:
// expected 1, got 2.
func.func @loop(%arg0: index, %arg1: memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: i32, %arg7: vector<[4]xi32>, %arg8: index, %arg9: memref<2x2xi32, strided<[?, ?], offset: ?>>, %arg10: memref<2x2xi32, strided<[?, ?], offset: ?>>) -> (memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>) {
  %cst = arith.constant dense<1> : vector<1x[4]xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg9[%arg3, %c0] [1, %c1] [1, 1] : memref<2x2xi32, strided<[?, ?], offset: ?>> to memref<1x?xi32, strided<[?, ?], offset: ?>>
  %0 = vector.create_mask %c1, %c1 : vector<1x[4]xi1>
  vector.transfer_write %cst, %subview[%c0, %c0], %0 {in_bounds = [true, true]} : vector<1x[4]xi32>, memref<1x?xi32, strided<[?, ?], offset: ?>>
  return %arg9, %arg10 : memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>
}
func.func @kernel(%arg0: memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>, %arg1: memref<2x2xi32, strided<[?, ?], offset: ?>>, %arg2: memref<2x2xi32, strided<[?, ?], offset: ?>>) {
  %c1_i32 = arith.constant 1 : i32
  %cst = arith.constant dense<0> : vector<[4]xi32>
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg3 = %c0_0 to %c2 step %c1 iter_args(%arg4 = %arg1) -> (memref<2x2xi32, strided<[?, ?], offset: ?>>) {
    %1:2 = func.call @loop(%c0, %arg0, %c0, %arg3, %c0, %c0_0, %c1_i32, %cst, %c0, %arg4, %arg2) : (index, memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>, index, index, index, index, i32, vector<[4]xi32>, index, memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>) -> (memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>)
    scf.yield %1#0 : memref<2x2xi32, strided<[?, ?], offset: ?>>
  }
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<10xi32> = dense<[0, 0, 0, 1, 0, 1, 0, 1, 0, 1]>
memref.global "private" @buffer1 : memref<10xi32> = dense<[0, 0, 0, 2, 0, 2, 0, 2, 0, 2]>
memref.global "private" @buffer2 : memref<10xi32> = dense<[0, 0, 0, 1, 0, 1, 0, 1, 0, 1]>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c128_i32 = arith.constant 128 : i32
  call @setArmSVLBits(%c128_i32) : (i32) -> ()
  call @setArmVLBits(%c128_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<10xi32>
  %reinterpret_cast = memref.reinterpret_cast %0 to offset: [3], sizes: [1, 2, 2], strides: [8, 4, 2] : memref<10xi32> to memref<1x2x2xi32, strided<[8, 4, 2], offset: 3>>
  %cast = memref.cast %reinterpret_cast : memref<1x2x2xi32, strided<[8, 4, 2], offset: 3>> to memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>
  %1 = memref.get_global @buffer1 : memref<10xi32>
  %reinterpret_cast_0 = memref.reinterpret_cast %1 to offset: [3], sizes: [2, 2], strides: [4, 2] : memref<10xi32> to memref<2x2xi32, strided<[4, 2], offset: 3>>
  %cast_1 = memref.cast %reinterpret_cast_0 : memref<2x2xi32, strided<[4, 2], offset: 3>> to memref<2x2xi32, strided<[?, ?], offset: ?>>
  %2 = memref.get_global @buffer2 : memref<10xi32>
  %reinterpret_cast_2 = memref.reinterpret_cast %2 to offset: [3], sizes: [2, 2], strides: [4, 2] : memref<10xi32> to memref<2x2xi32, strided<[4, 2], offset: 3>>
  %cast_3 = memref.cast %reinterpret_cast_2 : memref<2x2xi32, strided<[4, 2], offset: 3>> to memref<2x2xi32, strided<[?, ?], offset: ?>>
  call @kernel(%cast, %cast_1, %cast_3) : (memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>, memref<2x2xi32, strided<[?, ?], offset: ?>>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %3 = vector.transfer_read %cast_1[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : memref<2x2xi32, strided<[?, ?], offset: ?>>, vector<2x2xi32>
  // CHECK: ( ( 1, 2 ), ( 1, 2 ) )
  vector.print %3 : vector<2x2xi32>
  return
}
