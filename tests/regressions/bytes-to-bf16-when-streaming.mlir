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
// FAILS-WITH: FileCheck: expected ( 1, 1, 1, 1, 1 ), got ( 0, 0, 0, 0, 0 )

// A step from convert-to-llvm to the backend gives wrong values: result 0 at
// [0]: expected 1, got 0.
func.func @kernel(%arg0: vector<5xi8>, %arg1: memref<2xi8>) -> vector<5xbf16> {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<1> : vector<[16]xi8>
  %0 = arith.uitofp %arg0 : vector<5xi8> to vector<5xbf16>
  vector.transfer_write %cst, %arg1[%c0] : vector<[16]xi8>, memref<2xi8>
  return %0 : vector<5xbf16>
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<2xi8> = dense<1>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c128_i32 = arith.constant 128 : i32
  call @setArmSVLBits(%c128_i32) : (i32) -> ()
  call @setArmVLBits(%c128_i32) : (i32) -> ()
  %cst = arith.constant dense<1> : vector<5xi8>
  %0 = memref.get_global @buffer0 : memref<2xi8>
  %1 = call @kernel(%cst, %0) : (vector<5xi8>, memref<2xi8>) -> vector<5xbf16>
  // CHECK: ( 1, 1, 1, 1, 1 )
  vector.print %1 : vector<5xbf16>
  return
}
