// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}18446744073709551607{{[{][{]}}$}}

// transform.affine.simplify_min_max_affine_ops gives wrong values: result 0 at
// []: expected -9, got -8.
#map = affine_map<(d0, d1)[s0] -> ((s0 mod 4) * 18, s0 - 8, 0)>
func.func @kernel(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %0 = affine.min #map(%c0, %c0)[%arg0]
  return %0 : index
}
func.func @main() {
  %c-1 = arith.constant -1 : index
  %0 = call @kernel(%c-1) : (index) -> index
  // CHECK: {{^}}18446744073709551607{{$}}
  vector.print %0 : index
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["affine.min"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.affine.simplify_min_max_affine_ops %0 : !transform.any_op
    transform.yield
  }
}
