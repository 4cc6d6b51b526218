// RUN: mlir-opt %s -arm-sme-outer-product-fusion \
// RUN:   | mlir-opt -lower-vector-mask -test-lower-to-arm-sme -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1

// arm-sme-outer-product-fusion gives wrong values: argument 1 at [7, 1]:
// expected 2, got nan.
func.func @kernel(%arg0: memref<8xf16>, %arg1: memref<8x8xf32>) {
  %c1 = arith.constant 1 : index
  %cst = arith.constant dense<1.000000e+00> : vector<[4]x[4]xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : vector<[4]xf16>
  %cst_1 = arith.constant dense<true> : vector<[4]xi1>
  %c0 = arith.constant 0 : index
  %0 = arith.extf %cst_0 : vector<[4]xf16> to vector<[4]xf32>
  %1 = arith.extf %cst_0 : vector<[4]xf16> to vector<[4]xf32>
  %2 = arith.extf %cst_0 : vector<[4]xf16> to vector<[4]xf32>
  %3 = vector.load %arg0[%c0] : memref<8xf16>, vector<[4]xf16>
  %4 = arith.extf %3 : vector<[4]xf16> to vector<[4]xf32>
  %5 = arm_sme.outerproduct %0, %2 acc(%cst) masks(%cst_1, %cst_1) : vector<[4]xf32>, vector<[4]xf32>
  %6 = vector.create_mask %c1 : vector<[4]xi1>
  %7 = arm_sme.outerproduct %1, %4 acc(%5) masks(%6, %cst_1) : vector<[4]xf32>, vector<[4]xf32>
  arm_sme.tile_store %7, %arg1[%c0, %c0] layout<vertical> : memref<8x8xf32>, vector<[4]x[4]xf32>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<8xf16> = dense<[5.000000e+00, 7.000000e+00, 1.488750e+02, 1.500000e+00, -1.000000e+00, -6.000000e+00, 1.025000e+03, 0xFC00]>
memref.global "private" @buffer1 : memref<8x8xf32> = dense<1.000000e+00>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c256_i32 = arith.constant 256 : i32
  call @setArmSVLBits(%c256_i32) : (i32) -> ()
  call @setArmVLBits(%c256_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<8xf16>
  %1 = memref.get_global @buffer1 : memref<8x8xf32>
  call @kernel(%0, %1) : (memref<8xf16>, memref<8x8xf32>) -> ()
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %2 = vector.transfer_read %1[%c0, %c0], %cst {in_bounds = [true, true]} : memref<8x8xf32>, vector<8x8xf32>
  %cst_0 = arith.constant dense<[[7.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00], [9.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00], [1.508750e+02, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00], [3.500000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00], [1.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00], [-4.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00], [1.027000e+03, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00], [0xFF800000, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00, 2.000000e+00]]> : vector<8x8xf32>
  %3 = arith.subf %2, %cst_0 : vector<8x8xf32>
  %4 = math.absf %3 : vector<8x8xf32>
  %cst_1 = arith.constant dense<[[2.38421489E-6, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07], [2.86105205E-6, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07], [3.66871245E-5, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07], [1.54973532E-6, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07], [1.43052603E-6, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07], [2.62263347E-6, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07], [2.45574862E-4, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07], [0xFFC00000, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07, 7.152630e-07]]> : vector<8x8xf32>
  %5 = arith.cmpf ole, %4, %cst_1 : vector<8x8xf32>
  // CHECK: ( ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( 1, 1, 1, 1, 1, 1, 1, 1 ), ( {{[^ ,]+}}, 1, 1, 1, 1, 1, 1, 1 ) )
  vector.print %5 : vector<8x8xi1>
  return
}
