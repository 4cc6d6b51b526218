// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1 )

// transform.memref.erase_dead_alloc_and_stores introduces a memory error:
// result 0 is uninitialised or poison at [0], expected 1.
func.func @kernel(%arg0: i32, %arg1: memref<1xf32, strided<[?], offset: ?>>, %arg2: memref<2xi32, strided<[?], offset: ?>>, %arg3: memref<2xi32, strided<[?], offset: ?>>) -> memref<2xi32, strided<[?], offset: ?>> {
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi32>
  memref.store %arg0, %alloc[%c0] : memref<2xi32>
  %cast = memref.cast %alloc : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<2xi32>
  %cast_1 = memref.cast %alloc_0 : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  call @outlined(%arg0, %arg2, %c0, %arg1, %cast, %cast_1, %arg3) : (i32, memref<2xi32, strided<[?], offset: ?>>, index, memref<1xf32, strided<[?], offset: ?>>, memref<2xi32, strided<[?], offset: ?>>, memref<2xi32, strided<[?], offset: ?>>, memref<2xi32, strided<[?], offset: ?>>) -> ()
  return %cast_1 : memref<2xi32, strided<[?], offset: ?>>
}
func.func private @outlined(%arg0: i32, %arg1: memref<2xi32, strided<[?], offset: ?>>, %arg2: index, %arg3: memref<1xf32, strided<[?], offset: ?>>, %arg4: memref<2xi32, strided<[?], offset: ?>>, %arg5: memref<2xi32, strided<[?], offset: ?>>, %arg6: memref<2xi32, strided<[?], offset: ?>>) {
  memref.copy %arg4, %arg5 : memref<2xi32, strided<[?], offset: ?>> to memref<2xi32, strided<[?], offset: ?>>
  return
}
memref.global "private" @buffer0 : memref<4xf32> = dense<[0.000000e+00, 0.000000e+00, 0.000000e+00, 1.000000e+00]>
memref.global "private" @buffer1 : memref<6xi32> = dense<[0, 0, 0, 1, 0, 1]>
memref.global "private" @buffer2 : memref<6xi32> = dense<[0, 0, 0, 1, 0, 1]>
func.func @main() {
  %c1_i32 = arith.constant 1 : i32
  %0 = memref.get_global @buffer0 : memref<4xf32>
  %reinterpret_cast = memref.reinterpret_cast %0 to offset: [3], sizes: [1], strides: [2] : memref<4xf32> to memref<1xf32, strided<[2], offset: 3>>
  %cast = memref.cast %reinterpret_cast : memref<1xf32, strided<[2], offset: 3>> to memref<1xf32, strided<[?], offset: ?>>
  %1 = memref.get_global @buffer1 : memref<6xi32>
  %reinterpret_cast_0 = memref.reinterpret_cast %1 to offset: [3], sizes: [2], strides: [2] : memref<6xi32> to memref<2xi32, strided<[2], offset: 3>>
  %cast_1 = memref.cast %reinterpret_cast_0 : memref<2xi32, strided<[2], offset: 3>> to memref<2xi32, strided<[?], offset: ?>>
  %2 = memref.get_global @buffer2 : memref<6xi32>
  %reinterpret_cast_2 = memref.reinterpret_cast %2 to offset: [3], sizes: [2], strides: [2] : memref<6xi32> to memref<2xi32, strided<[2], offset: 3>>
  %cast_3 = memref.cast %reinterpret_cast_2 : memref<2xi32, strided<[2], offset: 3>> to memref<2xi32, strided<[?], offset: ?>>
  %3 = call @kernel(%c1_i32, %cast, %cast_1, %cast_3) : (i32, memref<1xf32, strided<[?], offset: ?>>, memref<2xi32, strided<[?], offset: ?>>, memref<2xi32, strided<[?], offset: ?>>) -> memref<2xi32, strided<[?], offset: ?>>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %4 = vector.transfer_read %3[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32, strided<[?], offset: ?>>, vector<2xi32>
  // CHECK: ( 1, {{[^ ,]+}} )
  vector.print %4 : vector<2xi32>
  %cst = arith.constant 0.000000e+00 : f32
  %5 = vector.transfer_read %cast[%c0], %cst {in_bounds = [true]} : memref<1xf32, strided<[?], offset: ?>>, vector<1xf32>
  // CHECK: ( 1 )
  vector.print %5 : vector<1xf32>
  %6 = vector.transfer_read %cast_1[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32, strided<[?], offset: ?>>, vector<2xi32>
  // CHECK: ( 1, 1 )
  vector.print %6 : vector<2xi32>
  %7 = vector.transfer_read %cast_3[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32, strided<[?], offset: ?>>, vector<2xi32>
  // CHECK: ( 1, 1 )
  vector.print %7 : vector<2xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield
  }
}
