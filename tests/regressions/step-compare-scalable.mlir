// RUN: mlir-opt %s -canonicalize \
// RUN:   | mlir-opt -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf='full-unroll lower-scalable' \
// RUN:   -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// RUN:   -enable-arm-streaming=streaming-mode=streaming-locally -convert-vector-to-llvm=enable-arm-sve \
// RUN:   -convert-to-llvm -reconcile-unrealized-casts \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 1, 1, 1, 0, 0, 0, 0 ), got ( 1, 1, 1, 1, 1, 1, 1, 1 )

// canonicalize gives wrong values: argument 0 at [4]: expected 0, got 1.
func.func @kernel(%arg0: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<3> : vector<[4]xindex>
  %0 = vector.step : vector<[4]xindex>
  %1 = arith.cmpi ule, %0, %cst : vector<[4]xindex>
  %2 = arith.extui %1 : vector<[4]xi1> to vector<[4]xi32>
  vector.transfer_write %2, %arg0[%c0] : vector<[4]xi32>, memref<8xi32>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<8xi32> = dense<1>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c256_i32 = arith.constant 256 : i32
  call @setArmSVLBits(%c256_i32) : (i32) -> ()
  call @setArmVLBits(%c256_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<8xi32>
  call @kernel(%0) : (memref<8xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0], %c0_i32 {in_bounds = [true]} : memref<8xi32>, vector<8xi32>
  // CHECK: ( 1, 1, 1, 1, 0, 0, 0, 0 )
  vector.print %1 : vector<8xi32>
  return
}
