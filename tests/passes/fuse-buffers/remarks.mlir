// RUN: tilefuzz-opt %s --verify-diagnostics --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4 remarks}))' \
// RUN:   | FileCheck %s

// Each refusal gives its reason on request.

!m = memref<6x6xf32>
func.func private @opaque()

// CHECK-LABEL: func @call(
// CHECK-NOT: scf.
// CHECK: return
func.func @call(%a: !m, %t: !m, %out: !m) {
  // expected-remark @below {{it has no producer in its block}}
  linalg.square ins(%a : !m) outs(%t : !m)
  func.call @opaque() : () -> ()
  // expected-remark @below {{'linalg.square' cannot join it: 'func.call' in between may touch its operands}}
  linalg.negf ins(%t : !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @rows_only(
// CHECK: scf.parallel
// CHECK: linalg.square
// CHECK: linalg.matmul
// CHECK: scf.reduce
func.func @rows_only(%a: !m, %t: !m, %out: !m) {
  // expected-remark @below {{it cannot share loop 1 of the last op: a read after write needs a different tile}}
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.matmul ins(%t, %a : !m, !m) outs(%out : !m)
  return
}

// CHECK-LABEL: func @in_place_transpose(
// CHECK-NOT: scf.
// CHECK: return
func.func @in_place_transpose(%a: !m) {
  // expected-remark @below {{its operands may overlap}}
  linalg.transpose ins(%a : !m) outs(%a : !m) permutation = [1, 0]
  return
}

// CHECK-LABEL: func @empty(
// CHECK-NOT: scf.
// CHECK: return
func.func @empty(%a: memref<0xf32>) {
  // expected-remark @below {{an operand is empty}}
  linalg.negf ins(%a : memref<0xf32>) outs(%a : memref<0xf32>)
  return
}

// CHECK-LABEL: func @scalar(
// CHECK-NOT: scf.
// CHECK: return
func.func @scalar(%a: memref<f32>) {
  // expected-remark @below {{none of its parallel loops has a tile size}}
  linalg.negf ins(%a : memref<f32>) outs(%a : memref<f32>)
  return
}
