// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask \
// RUN:   -test-lower-to-arm-sme -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1 ), ( 1, 1 ) ), got ( ( 1, 2 ), ( 1, 1 ) )

// convert-arm-sme-to-llvm: a tile load or store ignores an innermost stride
// other than 1.
func.func @kernel(%arg0: tensor<3x3xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c0_i32 = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0] [2, 2] [1, 2] : tensor<3x3xi32> to tensor<2x2xi32>
  %0 = vector.create_mask %c1, %c2 : vector<[4]x[4]xi1>
  %1 = vector.transfer_read %extracted_slice[%c0, %c0], %c0_i32, %0 {in_bounds = [true, true]} : tensor<2x2xi32>, vector<[4]x[4]xi32>
  %2 = vector.transfer_write %1, %arg1[%c0, %c0], %0 {in_bounds = [true, true]} : vector<[4]x[4]xi32>, tensor<2x2xi32>
  return %2 : tensor<2x2xi32>
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c128_i32 = arith.constant 128 : i32
  call @setArmSVLBits(%c128_i32) : (i32) -> ()
  call @setArmVLBits(%c128_i32) : (i32) -> ()
  %cst = arith.constant dense<[[1, 2, 1], [2, 1, 2], [1, 2, 1]]> : tensor<3x3xi32>
  %0 = bufferization.alloc_tensor() copy(%cst) : tensor<3x3xi32>
  %cst_0 = arith.constant dense<1> : tensor<2x2xi32>
  %1 = bufferization.alloc_tensor() copy(%cst_0) : tensor<2x2xi32>
  %2 = call @kernel(%0, %1) : (tensor<3x3xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %3 = vector.transfer_read %2[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : tensor<2x2xi32>, vector<2x2xi32>
  // CHECK: ( ( 1, 1 ), ( 1, 1 ) )
  vector.print %3 : vector<2x2xi32>
  return
}
