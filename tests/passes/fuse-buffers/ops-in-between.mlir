// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))'
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-fuse-buffers-between))' \
// RUN:   | FileCheck %s --check-prefix=BETWEEN-FAULT
// BETWEEN-FAULT-LABEL: func @store_to_input(
// BETWEEN-FAULT: memref.store
// BETWEEN-FAULT: linalg.square
// BETWEEN-FAULT-LABEL: func @unrelated_store(
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-fuse-buffers-between))' \
// RUN:   | FileCheck %s --check-prefix=BETWEEN-FAULT-RESULT
// BETWEEN-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-fuse-buffers-free))' \
// RUN:   | FileCheck %s --check-prefix=FREE-FAULT
// FREE-FAULT-LABEL: func @early_free(
// FREE-FAULT: memref.dealloc
// FREE-FAULT: linalg.abs
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-fuse-buffers-free))' \
// RUN:   | FileCheck %s --check-prefix=FREE-FAULT-RESULT
// FREE-FAULT-RESULT: "verdict":{{ ?}}"memory-error"

// A producer moves down to its consumer, past whatever does not conflict.

!m = memref<6x6xf32>

// CHECK-LABEL: func @store_to_input(
// CHECK-NOT: scf.
// CHECK: return
func.func @store_to_input(%a: !m, %t: !m, %out: !m) {
  %c5 = arith.constant 5 : index
  %nine = arith.constant 9.0 : f32
  linalg.square ins(%a : !m) outs(%t : !m)
  memref.store %nine, %a[%c5, %c5] : !m
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @unrelated_store(
// CHECK: memref.store
// CHECK: scf.parallel
// CHECK: linalg.square
// CHECK: linalg.negf
// CHECK: scf.reduce
func.func @unrelated_store(%a: !m, %t: !m, %other: !m, %out: !m) {
  %c5 = arith.constant 5 : index
  %nine = arith.constant 9.0 : f32
  linalg.square ins(%a : !m) outs(%t : !m)
  memref.store %nine, %other[%c5, %c5] : !m
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @second_reader(
// CHECK: scf.parallel
// CHECK: linalg.square
// CHECK: linalg.abs
// CHECK: linalg.negf
// CHECK: scf.reduce
func.func @second_reader(%a: !m, %t: !m, %u: !m, %out: !m) {
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.abs ins(%t : !m) outs(%u : !m)
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @copy(
// CHECK: scf.parallel
// CHECK: linalg.square
// CHECK: linalg.copy
// CHECK: linalg.negf
// CHECK: scf.reduce
func.func @copy(%a: !m, %t: !m, %u: !m, %out: !m) {
  linalg.square ins(%a : !m) outs(%t : !m)
  memref.copy %t, %u : !m to !m
  linalg.negf ins(%u : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @early_free(
// CHECK: scf.parallel
// CHECK: linalg.abs
// CHECK: linalg.square
// CHECK: linalg.negf
// CHECK: scf.reduce
// CHECK: memref.dealloc
func.func @early_free(%a: !m, %u: !m, %out: !m) {
  %t = memref.alloc() : !m
  linalg.abs ins(%a : !m) outs(%t : !m)
  linalg.square ins(%t : !m) outs(%u : !m)
  memref.dealloc %t : !m
  linalg.negf ins(%u : !m) outs(%out : !m)
  return
}
