// Of two functions, the failing one is reduced, and then fails with no flags.

// DEFINE: %{passes} = --pipeline cse,linalg-specialize-generic-ops,canonicalize
// RUN: tilefuzz reduce %s %{passes} --target host -o %t.mlir | FileCheck %s --check-prefix=SAYS
// RUN: FileCheck %s < %t.mlir --implicit-check-not=linalg.add --implicit-check-not=func.func
// RUN: not tilefuzz check %t.mlir | FileCheck %s --check-prefix=FAILS

// SAYS: before: 6 ops (3 linalg), 3 steps, 3 arguments
// SAYS: after: 4 ops (1 linalg), 1 step, 3 arguments
// SAYS: signature: mismatch | linalg-specialize-generic-ops | {{.*}}mul sub{{$}}

// CHECK: tilefuzz.schedule = [
// CHECK-NEXT: "linalg-specialize-generic-ops"]
// CHECK: func.func @wrong(%arg0: tensor<2x2xf32>
// CHECK: arith.negf

// FAILS: @wrong: mismatch
// FAILS: blame: linalg-specialize-generic-ops

// Stopping early leaves a failing case.
// RUN: tilefuzz reduce %s %{passes} --target host --time 1e-9 -o - > %t.early.mlir 2> %t.log
// RUN: FileCheck %s --check-prefix=EARLY < %t.log
// RUN: not tilefuzz check %t.early.mlir | FileCheck %s --check-prefix=FAILS
// EARLY: stopped early

// A case that does not fail is an error, and the output is left alone.
// RUN: cp %s %t.same.mlir
// RUN: not tilefuzz reduce %t.same.mlir --pipeline cse --target host -o %t.same.mlir 2>&1 | FileCheck %s --check-prefix=PASSES
// RUN: cmp %s %t.same.mlir
// PASSES: does not fail
// PASSES-NEXT: @right: pass
// PASSES-NEXT: @wrong: pass

// RUN: not tilefuzz reduce %s 2>&1 | FileCheck %s --check-prefix=NO-OUTPUT
// NO-OUTPUT: -o FILE is missing
// RUN: not tilefuzz reduce %s %{passes} --target host -o %s/below 2>&1 | FileCheck %s --check-prefix=UNWRITABLE
// UNWRITABLE: error: {{.*}}below

func.func @right(%x: i32) -> i32 {
  return %x : i32
}

!matrix = tensor<5x5xf64>
func.func @wrong(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %sum = linalg.add ins(%a, %b : !matrix, !matrix) outs(%a : !matrix) -> !matrix
  %product = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                       affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%sum, %b : !matrix, !matrix) outs(%c : !matrix) {
  ^bb0(%x: f64, %y: f64, %out: f64):
    %negated = arith.negf %x : f64
    %term = arith.mulf %negated, %y : f64
    %next = arith.addf %out, %term : f64
    linalg.yield %next : f64
  } -> !matrix
  %r = linalg.add ins(%product, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %r : !matrix
}
