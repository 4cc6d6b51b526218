// What a transformation may do, and the nearest thing that it may not.
// RUN: %{edit} --target host | FileCheck %s

func.func private @pure(f32) -> f32
memref.global @elsewhere : memref<2xi32>

// EDIT calls-swapped: @pure(%x) => @pure(%z) && @pure(%y) => @pure(%x) && %z => %y
// CHECK: calls-swapped: pass
// EDIT call-repeated: @pure(%y) => @pure(%x)
// CHECK: call-repeated: mismatch
func.func @calls(%x: f32, %y: f32) -> f32 {
  %a = call @pure(%x) : (f32) -> f32
  %b = call @pure(%y) : (f32) -> f32
  %r = arith.addf %a, %b : f32
  return %r : f32
}

// EDIT adds-a-buffer: %r = => %spare = memref.alloc() : memref<i32> %r =
// CHECK: adds-a-buffer: pass
// EDIT drops-the-free: memref.dealloc %m : memref<i32> =>
// CHECK: drops-the-free: memory-error (run) 1 buffer is never freed
func.func @buffers(%x: i32) -> i32 {
  %m = memref.alloc() : memref<i32>
  memref.store %x, %m[] : memref<i32>
  %r = memref.load %m[] : memref<i32>
  memref.dealloc %m : memref<i32>
  return %r : i32
}

// The last iteration makes a view past the end, for an iteration that never comes.
// EDIT unused-view: %m[%i] => %m[%next] && memref.load %old[%c0] : !view => memref.load %m[%before] : memref<3xi32>
// CHECK: unused-view: pass
// EDIT used-view: %m[%i] => %m[%next] && %old[%c0] => %view[%c0]
// CHECK: used-view: memory-error (run) {{.*}}read through 'memref.subview' at {{.*}}exceed a source
!view = memref<1xi32, strided<[1], offset: ?>>
func.func @views(%m: memref<3xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : i32
  %first = memref.subview %m[%c0] [1] [1] : memref<3xi32> to !view
  %r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%old = %first, %sum = %c7) -> (!view, i32) {
    %next = arith.addi %i, %c1 : index
    %before = affine.max affine_map<(i) -> (i - 1, 0)>(%i)
    %view = memref.subview %m[%i] [1] [1] : memref<3xi32> to !view
    %x = memref.load %old[%c0] : !view
    %new = arith.addi %sum, %x : i32
    scf.yield %view, %new : !view, i32
  }
  return %r#1 : i32
}

// EDIT regrouped: (a, b) -> ((a - b) * 64) => (a, b) -> (a * 64 - b * 64)
// CHECK: regrouped: pass
func.func @affine(%a: index, %b: index) -> index {
  %r = affine.apply affine_map<(a, b) -> ((a - b) * 64)>(%a, %b)
  return %r : index
}

// EDIT uses-the-bound: return %r => %last = arith.constant 23 : index %less = arith.minsi %r, %last : index return %less
// CHECK: uses-the-bound: pass
func.func @linearize(%row: index) -> index {
  %column = arith.constant 2 : index
  %r = affine.linearize_index [%row, %column] by (3, 8) : index
  return %r : index
}

// EDIT not-narrowed: %x, %y : f32 => %a, %b : f64
// CHECK: not-narrowed: mismatch
func.func @narrowed(%a: f64, %b: f64) -> i1 {
  %x = arith.truncf %a : f64 to f32
  %y = arith.truncf %b : f64 to f32
  %r = arith.cmpf ogt, %x, %y : f32
  return %r : i1
}

// EDIT argument-for-global: %g[1] => %m[1]
// CHECK: argument-for-global: mismatch
func.func @global(%m: memref<2xi32>) -> i32 {
  %g = memref.get_global @elsewhere : memref<2xi32>
  %r = affine.load %g[1] : memref<2xi32>
  return %r : i32
}
