// The ops with which LLVM's analyses show their results have a meaning.
// RUN: %{edit} --target host | FileCheck %s
// RUN: tilefuzz check %s -j1 --target host --depth interpret --entry range --pipeline int-range-optimizations --json | FileCheck %s --check-prefix=PASS
// RUN: tilefuzz check %s -j1 --target host --entry size --pipeline test-affine-reify-value-bounds --json | FileCheck %s --check-prefix=PASS
// PASS: "verdict":"pass"{{.*}}"changed":true

// EDIT wide-enough: reflect_bounds => reflect_bounds {smax = 14 : index}
// CHECK: wide-enough: pass
// EDIT too-narrow: reflect_bounds => reflect_bounds {smax = 13 : index}
// CHECK: too-narrow: memory-error {{.*}} poison at [], expected 14
func.func @range() -> index {
  %x = test.with_bounds {smin = 3 : index, smax = 7 : index, umin = 3 : index, umax = 7 : index} : index
  %twice = arith.addi %x, %x : index
  %r = test.reflect_bounds %twice : index
  return %r : index
}

// EDIT other-size: dim = 1 => dim = 0
// CHECK: other-size: mismatch
func.func @size(%rows: index, %columns: index) -> index {
  %t = tensor.empty(%rows, %columns) : tensor<?x?xf32>
  %r = "test.reify_bound"(%t) {dim = 1} : (tensor<?x?xf32>) -> index
  return %r : index
}
