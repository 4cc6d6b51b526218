// RUN: mlir-opt %s -lower-vector-mask -convert-math-to-llvm -convert-math-to-libm -test-lower-to-arm-sme \
// RUN:   -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1, 1, 1, 1, 1, 1, 1 ) ), got ( ( 1, 1, 1, 1, 0, 0, 0, 0 ) )

// A step from convert-vector-to-llvm to the backend gives wrong values:
// argument 0 at [0, 4]: expected 1.7627472, got 0.
func.func @kernel(%arg0: memref<1x8xf32>) {
  %c0 = arith.constant 0 : index
  %c1_i32 = arith.constant 1 : i32
  %cst = arith.constant dense<1.000000e+00> : vector<4x[4]xf32>
  %cst_0 = arith.constant dense<3.000000e+00> : vector<4x[4]xf32>
  %c0_i32 = arith.constant 0 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = scf.for %arg1 = %c0_i32 to %c7_i32 step %c1_i32 iter_args(%arg2 = %cst) -> (vector<4x[4]xf32>)  : i32 {
    scf.yield %cst_0 : vector<4x[4]xf32>
  }
  %1 = math.acosh %0 : vector<4x[4]xf32>
  vector.transfer_write %1, %arg0[%c0, %c0] : vector<4x[4]xf32>, memref<1x8xf32>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<1x8xf32> = dense<1.000000e+00>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c256_i32 = arith.constant 256 : i32
  call @setArmSVLBits(%c256_i32) : (i32) -> ()
  call @setArmVLBits(%c256_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<1x8xf32>
  call @kernel(%0) : (memref<1x8xf32>) -> ()
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0], %cst {in_bounds = [true, true]} : memref<1x8xf32>, vector<1x8xf32>
  %cst_0 = arith.constant dense<1.76274717> : vector<1x8xf32>
  %2 = arith.subf %1, %cst_0 : vector<1x8xf32>
  %3 = math.absf %2 : vector<1x8xf32>
  %cst_1 = arith.constant dense<1.81044452E-5> : vector<1x8xf32>
  %4 = arith.cmpf ole, %3, %cst_1 : vector<1x8xf32>
  // CHECK: ( ( 1, 1, 1, 1, 1, 1, 1, 1 ) )
  vector.print %4 : vector<1x8xi1>
  return
}
