// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.apply_patterns gives wrong values: result 0 at [0, 0]: expected -8,
// got -7. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: vector<1xf32>, %arg1: memref<8xf32>) -> vector<1x1xf32> {
// WRONG-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<1x[4]xf32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %cst_0 = arith.constant 1.000000e+00 : f32
// WRONG-NEXT: %0 = vector.transfer_read %arg1[%c0], %cst_0 {in_bounds = [true]} : memref<8xf32>, vector<[4]xf32>
// WRONG-NEXT: %1 = vector.outerproduct %arg0, %0, %cst {kind = #vector.kind<add>} : vector<1xf32>, vector<[4]xf32>
// WRONG-NEXT: %2 = vector.transpose %1, [1, 0] : vector<1x[4]xf32> to vector<[4]x1xf32>
// WRONG-NEXT: %3 = vector.extract %2[0] : vector<1xf32> from vector<[4]x1xf32>
// WRONG-NEXT: %4 = arith.minnumf %3, %arg0 : vector<1xf32>
// WRONG-NEXT: %5 = vector.extract %2[1] : vector<1xf32> from vector<[4]x1xf32>
// WRONG-NEXT: %6 = arith.minnumf %5, %4 : vector<1xf32>
// WRONG-NEXT: %7 = vector.extract %2[2] : vector<1xf32> from vector<[4]x1xf32>
// WRONG-NEXT: %8 = arith.minnumf %7, %6 : vector<1xf32>
// WRONG-NEXT: %9 = vector.extract %2[3] : vector<1xf32> from vector<[4]x1xf32>
// WRONG-NEXT: %10 = arith.minnumf %9, %8 : vector<1xf32>
// WRONG-NEXT: %11 = vector.broadcast %10 : vector<1xf32> to vector<1x1xf32>
// WRONG-NEXT: return %11 : vector<1x1xf32>
// WRONG-NEXT: }
func.func @kernel(%arg0: vector<1xf32>, %arg1: memref<8xf32>) -> vector<1x1xf32> {
  %cst = arith.constant dense<1.000000e+00> : vector<1x[4]xf32>
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 1.000000e+00 : f32
  %0 = vector.transfer_read %arg1[%c0], %cst_0 : memref<8xf32>, vector<[4]xf32>
  %1 = vector.outerproduct %arg0, %0, %cst {kind = #vector.kind<add>} : vector<1xf32>, vector<[4]xf32>
  %2 = vector.multi_reduction <minnumf>, %1, %arg0 [1] : vector<1x[4]xf32> to vector<1xf32>
  %3 = vector.broadcast %2 : vector<1xf32> to vector<1x1xf32>
  return %3 : vector<1x1xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_multi_reduction
    } : !transform.any_op
    transform.yield
  }
}
