// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{may-alias-args}))' \
// RUN:   | FileCheck %s --check-prefix=ALIAS --implicit-check-not=memref.alloc

// If %out may be %t, the copy out would undo the consumer's write.

!m = memref<6x6xf32>

// CHECK-LABEL: func @kernel(
// CHECK: memref.alloc
func.func @kernel(%a: !m, %t: !m, %out: !m) {
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// ALIAS: linalg.negf
