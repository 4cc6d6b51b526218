// RUN: mlir-opt %s -lower-vector-multi-reduction=lowering-strategy=inner-reduction \
// RUN:   | mlir-opt -lower-vector-mask -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN:   -canonicalize -canonicalize -test-lower-to-arm-sme -test-lower-to-llvm \
// RUN:   | %mcr_aarch64_cmd -march=aarch64 -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -entry-point-result=void \
// RUN:   -shared-libs=%native_mlir_c_runner_utils,%native_mlir_arm_runner_utils,%native_arm_sme_abi_shlib \
// RUN:   | FileCheck %s
// REQUIRES: arm-emulator
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 2, 1, 1, 1, 1 ) )

// lower-vector-multi-reduction introduces a memory error: argument 0 is
// uninitialised or poison at [0, 4], expected 1.
func.func @kernel(%arg0: memref<1x5xf32>, %arg1: memref<1x1x5xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<1x2x[4]xf32>
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %dim = memref.dim %arg1, %c2 : memref<1x1x5xf32>
  %c0 = arith.constant 0 : index
  %0 = vector.create_mask %c1, %c1_0, %c1 : vector<1x2x[4]xi1>
  %1 = ub.poison : f32
  %2 = vector.create_mask %c1_0, %dim : vector<2x[4]xi1>
  %3 = vector.mask %2 { vector.transfer_read %arg0[%c0, %c0], %1 {in_bounds = [true, true]} : memref<1x5xf32>, vector<2x[4]xf32> } : vector<2x[4]xi1> -> vector<2x[4]xf32>
  %4 = vector.mask %0 { vector.multi_reduction <add>, %cst, %3 [0] : vector<1x2x[4]xf32> to vector<2x[4]xf32> } : vector<1x2x[4]xi1> -> vector<2x[4]xf32>
  %c0_1 = arith.constant 0 : index
  vector.mask %2 { vector.transfer_write %4, %arg0[%c0_1, %c0_1] {in_bounds = [true, true]} : vector<2x[4]xf32>, memref<1x5xf32> } : vector<2x[4]xi1>
  return
}
func.func private @setArmSVLBits(i32)
func.func private @setArmVLBits(i32)
memref.global "private" @buffer0 : memref<1x5xf32> = dense<1.000000e+00>
memref.global "private" @buffer1 : memref<1x1x5xf32> = dense<1.000000e+00>
func.func @main() attributes {enable_arm_streaming_ignore} {
  %c256_i32 = arith.constant 256 : i32
  call @setArmSVLBits(%c256_i32) : (i32) -> ()
  call @setArmVLBits(%c256_i32) : (i32) -> ()
  %0 = memref.get_global @buffer0 : memref<1x5xf32>
  %1 = memref.get_global @buffer1 : memref<1x1x5xf32>
  call @kernel(%0, %1) : (memref<1x5xf32>, memref<1x1x5xf32>) -> ()
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %2 = vector.transfer_read %0[%c0, %c0], %cst {in_bounds = [true, true]} : memref<1x5xf32>, vector<1x5xf32>
  // CHECK: ( ( 2, 1, 1, 1, 1 ) )
  vector.print %2 : vector<1x5xf32>
  %3 = vector.transfer_read %1[%c0, %c0, %c0], %cst {in_bounds = [true, true, true]} : memref<1x1x5xf32>, vector<1x1x5xf32>
  // CHECK: ( ( ( 1, 1, 1, 1, 1 ) ) )
  vector.print %3 : vector<1x1x5xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.sink_ops
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.vector.lower_contraction
      transform.apply_patterns.vector.lower_scan
    } : !transform.any_op
    transform.yield
  }
}
