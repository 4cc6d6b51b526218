// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.apply_patterns introduces a memory error: result 0 is uninitialised
// or poison at [4, 0], expected 1. The WRONG lines are the code that comes out
// now.
// WRONG: func.func @kernel(%arg0: tensor<5x1xi32>, %arg1: tensor<5x1xi32>) -> tensor<5x1xi32> {
// WRONG-NEXT: %0 = ub.poison : vector<[4]x[4]xi32>
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_i32 = arith.constant 0 : i32
// WRONG-NEXT: %c5 = arith.constant 5 : index
// WRONG-NEXT: %1 = vector.create_mask %c5, %c1 : vector<[4]x[4]xi1>
// WRONG-NEXT: %2 = vector.create_mask %c1 : vector<[4]xi1>
// WRONG-NEXT: %3 = vector.transfer_read %arg0[%c0, %c0], %c0_i32, %2 {in_bounds = [true]} : tensor<5x1xi32>, vector<[4]xi32>
// WRONG-NEXT: %4 = vector.insert %3, %0 [0] : vector<[4]xi32> into vector<[4]x[4]xi32>
// WRONG-NEXT: %5 = vector.insert %3, %4 [1] : vector<[4]xi32> into vector<[4]x[4]xi32>
// WRONG-NEXT: %6 = vector.insert %3, %5 [2] : vector<[4]xi32> into vector<[4]x[4]xi32>
// WRONG-NEXT: %7 = vector.insert %3, %6 [3] : vector<[4]xi32> into vector<[4]x[4]xi32>
// WRONG-NEXT: %8 = vector.transfer_write %7, %arg1[%c0, %c0], %1 {in_bounds = [true, true]} : vector<[4]x[4]xi32>, tensor<5x1xi32>
// WRONG-NEXT: return %8 : tensor<5x1xi32>
// WRONG-NEXT: }
func.func @kernel(%arg0: tensor<5x1xi32>, %arg1: tensor<5x1xi32>) -> tensor<5x1xi32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.addi %c1, %c4 : index
  %1 = vector.create_mask %0, %c1 : vector<[4]x[4]xi1>
  %2 = vector.create_mask %c1 : vector<[4]xi1>
  %3 = vector.transfer_read %arg0[%c0, %c0], %c0_i32, %2 {in_bounds = [true]} : tensor<5x1xi32>, vector<[4]xi32>
  %4 = vector.broadcast %3 : vector<[4]xi32> to vector<[4]x[4]xi32>
  %5 = vector.transfer_write %4, %arg1[%c0, %c0], %1 {in_bounds = [true, true]} : vector<[4]x[4]xi32>, tensor<5x1xi32>
  return %5 : tensor<5x1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_broadcast
    } : !transform.any_op
    transform.yield
  }
}
