// RUN: mlir-opt %s -arm-sme-vector-legalization \
// RUN:   | mlir-opt -lower-vector-mask -canonicalize -canonicalize -test-lower-to-arm-sme -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( {{[{][{]}}-?0}}, {{[{][{]}}-?0}}, {{[{][{]}}-?0}}, {{[{][{]}}-?0}} )

// arm-sme-vector-legalization: a masked read of a column becomes a loop of
// loads that ignores the mask.
func.func @kernel(%arg0: memref<1x1xf32>, %arg1: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %0 = vector.create_mask %c0, %c0 : vector<[4]x1xi1>
  %1 = vector.transfer_read %arg0[%c0, %c0], %cst, %0 {in_bounds = [true, true]} : memref<1x1xf32>, vector<[4]x1xf32>
  %2 = vector.shape_cast %1 : vector<[4]x1xf32> to vector<[4]xf32>
  vector.transfer_write %2, %arg1[%c0] {in_bounds = [true]} : vector<[4]xf32>, memref<4xf32>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<1x1xf32> = dense<1.000000e+00>
memref.global "private" @buffer1 : memref<4xf32> = dense<1.000000e+00>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c128_i32 = arith.constant 128 : i32
  call @setArmSVLBits(%c128_i32) : (i32) -> ()
  call @setArmVLBits(%c128_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<1x1xf32>
  %1 = memref.get_global @buffer1 : memref<4xf32>
  call @kernel(%0, %1) : (memref<1x1xf32>, memref<4xf32>) -> ()
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %2 = vector.transfer_read %0[%c0, %c0], %cst {in_bounds = [true, true]} : memref<1x1xf32>, vector<1x1xf32>
  // CHECK: ( ( 1 ) )
  vector.print %2 : vector<1x1xf32>
  %3 = vector.transfer_read %1[%c0], %cst {in_bounds = [true]} : memref<4xf32>, vector<4xf32>
  // CHECK: ( {{-?0}}, {{-?0}}, {{-?0}}, {{-?0}} )
  vector.print %3 : vector<4xf32>
  return
}
