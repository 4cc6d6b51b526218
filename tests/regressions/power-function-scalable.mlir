// RUN: mlir-opt %s -convert-math-to-funcs \
// RUN:   | mlir-opt -convert-math-to-funcs -lower-vector-mask -test-lower-to-arm-sme -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ) ), got ( ( 1, 1, 1, 1, 0, 0, 0, 0 ), ( 1, 1, 1, 1, 0,

// convert-math-to-funcs gives wrong values: argument 0 at [0, 4]: expected 1,
// got 0.
func.func @kernel(%arg0: memref<2x8xi32>) {
  %cst = arith.constant dense<1> : vector<2x[4]xi32>
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant dense<-1> : vector<2x[4]xi32>
  %cst_1 = arith.constant dense<7> : vector<2x[4]xi32>
  %0 = arith.addi %cst_0, %cst_1 : vector<2x[4]xi32>
  %1 = math.ipowi %cst, %0 : vector<2x[4]xi32>
  vector.transfer_write %1, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x[4]xi32>, memref<2x8xi32>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<2x8xi32> = dense<1>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c256_i32 = arith.constant 256 : i32
  call @setArmSVLBits(%c256_i32) : (i32) -> ()
  call @setArmVLBits(%c256_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<2x8xi32>
  call @kernel(%0) : (memref<2x8xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : memref<2x8xi32>, vector<2x8xi32>
  // CHECK: ( ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ) )
  vector.print %1 : vector<2x8xi32>
  return
}
