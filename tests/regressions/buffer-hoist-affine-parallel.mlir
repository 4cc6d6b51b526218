// Guards against a defect: buffer-loop-hoisting introduces a race. Each iteration
// needs a buffer of its own.

// XFAIL: *
// FAILS-WITH: FileCheck: expected memref.alloc
// RUN: %{mlir-opt} "%s" --pass-pipeline='builtin.module(func.func(buffer-loop-hoisting))' \
// RUN:   | FileCheck "%s"

// CHECK: affine.parallel
// CHECK: memref.alloc

func.func @kernel(%a: memref<2xi32>) {
  affine.parallel (%i) = (0) to (2) {
    %own = memref.alloc() : memref<i32>
    %x = memref.load %a[%i] : memref<2xi32>
    memref.store %x, %own[] : memref<i32>
    %y = memref.load %own[] : memref<i32>
    %sum = arith.addi %x, %y : i32
    memref.store %sum, %a[%i] : memref<2xi32>
  }
  return
}
