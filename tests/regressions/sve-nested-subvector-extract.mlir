// RUN: mlir-opt %s -lower-vector-mask -test-lower-to-arm-sme -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 2, 3 ), got ( 3, 1 )

// A step from convert-vector-to-llvm to the backend gives wrong values:
// argument 1 at [0]: expected 2, got 3.
func.func @kernel(%arg0: memref<8xi32>, %arg1: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.load %arg0[%c0] : memref<8xi32>, vector<[4]xi32>
  %1 = vector.scalable.extract %0[2] : vector<[2]xi32> from vector<[4]xi32>
  %2 = vector.scalable.extract %1[0] : vector<2xi32> from vector<[2]xi32>
  vector.store %2, %arg1[%c0] : memref<2xi32>, vector<2xi32>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<8xi32> = dense<[1, 2, 3, 1, 2, 3, 1, 2]>
memref.global "private" @buffer1 : memref<2xi32> = dense<0>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c256_i32 = arith.constant 256 : i32
  call @setArmSVLBits(%c256_i32) : (i32) -> ()
  call @setArmVLBits(%c256_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<8xi32>
  %1 = memref.get_global @buffer1 : memref<2xi32>
  call @kernel(%0, %1) : (memref<8xi32>, memref<2xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %2 = vector.transfer_read %1[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32>, vector<2xi32>
  // CHECK: ( 2, 3 )
  vector.print %2 : vector<2xi32>
  return
}
