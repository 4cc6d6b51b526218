// RUN: tilefuzz-opt %s --tilefuzz-hoist-buffers | FileCheck %s
// RUN: tilefuzz check %s --target host --input 1=0 --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers))'

// The program leaves its buffer to a later deallocation. So the leak is its own,
// also on data that allocate the buffer only once it is hoisted.

// CHECK-LABEL: @under_condition(
// CHECK: memref.alloc
// CHECK: scf.if
// CHECK-NOT: memref.dealloc
func.func @under_condition(%m: memref<4xi32>, %wanted: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.if %wanted {
    scf.for %i = %c0 to %c2 step %c1 {
      %scratch = memref.alloc() : memref<4xi32>
      linalg.add ins(%m, %m : memref<4xi32>, memref<4xi32>) outs(%scratch : memref<4xi32>)
      memref.copy %scratch, %m : memref<4xi32> to memref<4xi32>
    }
  }
  return
}
