// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))'
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-fuse-buffers-alias))' \
// RUN:   | FileCheck %s --check-prefix=ALIAS-FAULT
// ALIAS-FAULT-LABEL: func @shifted(
// ALIAS-FAULT: scf.for
// ALIAS-FAULT: linalg.square
// ALIAS-FAULT: linalg.negf
// ALIAS-FAULT-LABEL: func @equal(
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-fuse-buffers-alias))' \
// RUN:   | FileCheck %s --check-prefix=ALIAS-FAULT-RESULT
// ALIAS-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// Views of one buffer allow fusion if they are equal or disjoint.

// CHECK-LABEL: func @shifted(
// CHECK-NOT: scf.
// CHECK: return
func.func @shifted(%a: memref<6xf32>, %t: memref<12xf32>, %out: memref<6xf32>) {
  %w = memref.subview %t[0] [6] [1] : memref<12xf32> to memref<6xf32, strided<[1]>>
  %r = memref.subview %t[1] [6] [1] : memref<12xf32> to memref<6xf32, strided<[1], offset: 1>>
  linalg.square ins(%a : memref<6xf32>) outs(%w : memref<6xf32, strided<[1]>>)
  linalg.negf ins(%r : memref<6xf32, strided<[1], offset: 1>>) outs(%out : memref<6xf32>)
  return
}

// CHECK-LABEL: func @equal(
// CHECK: scf.parallel
// CHECK: linalg.square
// CHECK: linalg.negf
// CHECK: scf.reduce
func.func @equal(%a: memref<6xf32>, %t: memref<12xf32>, %out: memref<6xf32>) {
  %w = memref.subview %t[1] [6] [1] : memref<12xf32> to memref<6xf32, strided<[1], offset: 1>>
  %r = memref.subview %t[1] [6] [1] : memref<12xf32> to memref<6xf32, strided<[1], offset: 1>>
  linalg.square ins(%a : memref<6xf32>) outs(%w : memref<6xf32, strided<[1], offset: 1>>)
  linalg.negf ins(%r : memref<6xf32, strided<[1], offset: 1>>) outs(%out : memref<6xf32>)
  return
}

// CHECK-LABEL: func @disjoint(
// CHECK: scf.parallel
// CHECK: linalg.square
// CHECK: linalg.negf
// CHECK: scf.reduce
func.func @disjoint(%a: memref<6xf32>, %t: memref<12xf32>, %out: memref<6xf32>) {
  %r = memref.subview %t[0] [6] [1] : memref<12xf32> to memref<6xf32, strided<[1]>>
  %w = memref.subview %t[6] [6] [1] : memref<12xf32> to memref<6xf32, strided<[1], offset: 6>>
  linalg.square ins(%r : memref<6xf32, strided<[1]>>) outs(%out : memref<6xf32>)
  linalg.negf ins(%out : memref<6xf32>) outs(%w : memref<6xf32, strided<[1], offset: 6>>)
  return
}
