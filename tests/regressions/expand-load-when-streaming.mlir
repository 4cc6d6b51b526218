// RUN: mlir-opt %s -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf='full-unroll lower-scalable' \
// RUN:   -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// RUN:   -enable-arm-streaming=streaming-mode=streaming-locally -convert-vector-to-llvm=enable-arm-sve \
// RUN:   -convert-to-llvm -reconcile-unrealized-casts \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1 ), got ( 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1 )

// A step from convert-to-llvm to the backend gives wrong values: result 0 at
// [8]: expected 2, got 1.
func.func @kernel(%arg0: memref<1x16xi32>, %arg1: index) -> vector<16xi32> {
  %cst = arith.constant dense<1> : vector<[16]xi32>
  %c0 = arith.constant 0 : index
  %0 = vector.scalable.extract %cst[0] : vector<16xi32> from vector<[16]xi32>
  %1 = vector.create_mask %arg1 : vector<16xi1>
  %2 = vector.expandload %arg0[%c0, %c0], %1, %0 : memref<1x16xi32>, vector<16xi1>, vector<16xi32> into vector<16xi32>
  return %2 : vector<16xi32>
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<1x16xi32> = dense<2>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c128_i32 = arith.constant 128 : i32
  call @setArmSVLBits(%c128_i32) : (i32) -> ()
  call @setArmVLBits(%c128_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<1x16xi32>
  %c9 = arith.constant 9 : index
  %1 = call @kernel(%0, %c9) : (memref<1x16xi32>, index) -> vector<16xi32>
  // CHECK: ( 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1 )
  vector.print %1 : vector<16xi32>
  return
}
