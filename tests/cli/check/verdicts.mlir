// What cannot be judged is never a finding, and the rest is still judged.
// RUN: tilefuzz check %s --pipeline cse --target host | FileCheck %s

// CHECK: @uninitialised: invalid-case
// CHECK-NEXT: result 0 is uninitialised
func.func @uninitialised() -> tensor<2xf32> {
  %e = tensor.empty() : tensor<2xf32>
  return %e : tensor<2xf32>
}

// CHECK: @out_of_bounds: invalid-case
// CHECK-NEXT: 'memref.load' at {{.*}}verdicts.mlir:[[#@LINE+3]]:
func.func @out_of_bounds(%m: memref<2xi32>) -> i32 {
  %c2 = arith.constant 2 : index
  %r = memref.load %m[%c2] : memref<2xi32>
  return %r : i32
}

// CHECK: @unknown_op: unsupported
// CHECK-NEXT: my.op
func.func @unknown_op(%x: i32) -> i32 {
  %r = "my.op"(%x) ({}) : (i32) -> i32
  return %r : i32
}

// CHECK: @unknown_type: unsupported
// CHECK-NEXT: complex
func.func @unknown_type(%x: tensor<2xcomplex<f32>>) {
  return
}

// CHECK: @does_nothing: unsupported
// CHECK-NEXT: nothing is observable
func.func @does_nothing(%x: i32) {
  %m = memref.alloca() : memref<i32>
  memref.store %x, %m[] : memref<i32>
  return
}

// CHECK: @only_reads: unsupported
// CHECK-NEXT: nothing is observable
func.func @only_reads(%m: memref<i32>) {
  %x = memref.load %m[] : memref<i32>
  return
}

// CHECK: @too_large: unsupported
func.func @too_large(%x: tensor<100000x100000xf32>) -> tensor<100000x100000xf32> {
  return %x : tensor<100000x100000xf32>
}

// The interpreter lacks these ops, so the plain lowering stands in.
// CHECK: @stand_in: pass
func.func @stand_in(%x: i32) -> i32 {
  %r = llvm.add %x, %x : i32
  return %r : i32
}

// A leak that the program has of its own is not the compiler's.
// CHECK: @leaks: pass
func.func @leaks(%x: i32) -> i32 {
  %m = memref.alloc() : memref<i32>
  memref.store %x, %m[] : memref<i32>
  %r = memref.load %m[] : memref<i32>
  return %r : i32
}

// CHECK: @inexact: pass
// CHECK-NEXT: compared within errors of up to
func.func @inexact(%x: tensor<7xf32>) -> tensor<7xf32> {
  %r = linalg.exp ins(%x : tensor<7xf32>) outs(%x : tensor<7xf32>) -> tensor<7xf32>
  return %r : tensor<7xf32>
}
