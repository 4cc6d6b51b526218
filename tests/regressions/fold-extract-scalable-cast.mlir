// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// the folder of vector.extract (run by transform.apply_patterns) gives wrong
// values: result 0 at [1]: expected -4, got -1.0014648. The WRONG lines are the
// code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<2x2x8xf32>) -> vector<2xf32> {
// WRONG-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %cst_0 = arith.constant 1.000000e+00 : f32
// WRONG-NEXT: %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst_0 {in_bounds = [true, true, true]} : memref<2x2x8xf32>, vector<2x2x[4]xf32>
// WRONG-NEXT: %1 = vector.transpose %0, [0, 2, 1] : vector<2x2x[4]xf32> to vector<2x[4]x2xf32>
// WRONG-NEXT: %2 = vector.extract %1[0, 0] : vector<2xf32> from vector<2x[4]x2xf32>
// WRONG-NEXT: %3 = arith.minimumf %2, %cst : vector<2xf32>
// WRONG-NEXT: %4 = vector.extract %1[0, 1] : vector<2xf32> from vector<2x[4]x2xf32>
// WRONG-NEXT: %5 = arith.minimumf %4, %3 : vector<2xf32>
// WRONG-NEXT: %6 = vector.extract %1[0, 2] : vector<2xf32> from vector<2x[4]x2xf32>
// WRONG-NEXT: %7 = arith.minimumf %6, %5 : vector<2xf32>
// WRONG-NEXT: %8 = vector.extract %1[0, 3] : vector<2xf32> from vector<2x[4]x2xf32>
// WRONG-NEXT: %9 = arith.minimumf %8, %7 : vector<2xf32>
// WRONG-NEXT: %10 = vector.extract %1[1, 0] : vector<2xf32> from vector<2x[4]x2xf32>
// WRONG-NEXT: %11 = arith.minimumf %10, %9 : vector<2xf32>
// WRONG-NEXT: %12 = vector.extract %1[1, 1] : vector<2xf32> from vector<2x[4]x2xf32>
// WRONG-NEXT: %13 = arith.minimumf %12, %11 : vector<2xf32>
// WRONG-NEXT: %14 = vector.extract %1[1, 2] : vector<2xf32> from vector<2x[4]x2xf32>
// WRONG-NEXT: %15 = arith.minimumf %14, %13 : vector<2xf32>
// WRONG-NEXT: %16 = vector.extract %1[1, 3] : vector<2xf32> from vector<2x[4]x2xf32>
// WRONG-NEXT: %17 = arith.minimumf %16, %15 : vector<2xf32>
// WRONG-NEXT: return %17 : vector<2xf32>
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<2x2x8xf32>) -> vector<2xf32> {
  %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 1.000000e+00 : f32
  %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst_0 : memref<2x2x8xf32>, vector<2x2x[4]xf32>
  %1 = vector.multi_reduction <minimumf>, %0, %cst [0, 2] : vector<2x2x[4]xf32> to vector<2xf32>
  return %1 : vector<2xf32>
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
