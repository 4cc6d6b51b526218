// RUN: mlir-opt %s -test-vector-transfer-unrolling-patterns \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-arm-sme -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1, 1, 1, 1, 1, 1, 1 ) ), got ( ( 1, 1, 1, 1, 1, 1, 2, 2 ) )

// test-vector-transfer-unrolling-patterns gives wrong values: argument 0 at [0,
// 6]: expected 1, got 2.
func.func @kernel(%arg0: memref<1x8xi32>) {
  %cst = arith.constant dense<1> : vector<2x[4]xi32>
  %c0 = arith.constant 0 : index
  vector.transfer_write %cst, %arg0[%c0, %c0] : vector<2x[4]xi32>, memref<1x8xi32>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<1x8xi32> = dense<2>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c256_i32 = arith.constant 256 : i32
  call @setArmSVLBits(%c256_i32) : (i32) -> ()
  call @setArmVLBits(%c256_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<1x8xi32>
  call @kernel(%0) : (memref<1x8xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : memref<1x8xi32>, vector<1x8xi32>
  // CHECK: ( ( 1, 1, 1, 1, 1, 1, 1, 1 ) )
  vector.print %1 : vector<1x8xi32>
  return
}
