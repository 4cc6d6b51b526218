// RUN: mlir-opt %s -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf='full-unroll lower-scalable' \
// RUN:   -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// RUN:   -enable-arm-streaming=streaming-mode=streaming-locally -convert-vector-to-llvm=enable-arm-sve \
// RUN:   -convert-to-llvm -reconcile-unrealized-casts \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mcpu=apple-m5 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 5, 5 ), ( 5, 5 ) ) ), got ( ( ( 4, 4 ), ( 4, 4 ) ) )

// The backend gives wrong values: argument 2 at [0, 0, 0]: expected 5, got 4.
func.func @kernel(%arg0: vector<2xbf16>, %arg1: memref<2xbf16>, %arg2: memref<1x2x2xbf16>) {
  %cst = arith.constant dense<1.000000e+00> : vector<2x[4]xbf16>
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 1.000000e+00 : bf16
  %0 = vector.transfer_read %arg1[%c0], %cst_0 : memref<2xbf16>, vector<[4]xbf16>
  %1 = vector.outerproduct %arg0, %0, %cst {kind = #vector.kind<add>} : vector<2xbf16>, vector<[4]xbf16>
  %2 = vector.broadcast %1 : vector<2x[4]xbf16> to vector<1x2x[4]xbf16>
  vector.transfer_write %2, %arg2[%c0, %c0, %c0] : vector<1x2x[4]xbf16>, memref<1x2x2xbf16>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<2xbf16> = dense<2.000000e+00>
memref.global "private" @buffer1 : memref<1x2x2xbf16> = dense<1.000000e+00>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c128_i32 = arith.constant 128 : i32
  call @setArmSVLBits(%c128_i32) : (i32) -> ()
  call @setArmVLBits(%c128_i32) : (i32) -> ()
  %cst = arith.constant dense<2.000000e+00> : vector<2xbf16>
  %0 = memref.get_global @buffer0 : memref<2xbf16>
  %1 = memref.get_global @buffer1 : memref<1x2x2xbf16>
  call @kernel(%cst, %0, %1) : (vector<2xbf16>, memref<2xbf16>, memref<1x2x2xbf16>) -> ()
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 0.000000e+00 : bf16
  %2 = vector.transfer_read %1[%c0, %c0, %c0], %cst_0 {in_bounds = [true, true, true]} : memref<1x2x2xbf16>, vector<1x2x2xbf16>
  // CHECK: ( ( ( 5, 5 ), ( 5, 5 ) ) )
  vector.print %2 : vector<1x2x2xbf16>
  return
}
