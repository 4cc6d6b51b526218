// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -generate-runtime-verification \
// RUN:   -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf=full-unroll -expand-strided-metadata \
// RUN:   -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-runner: killed by {{SIGSEGV|SIGABRT}}

// transform.structured.tile_using_forall introduces a memory error:
// 'memref.subview' at offsets [0, 3, 0], sizes [1, 1, 1] and strides [1, 1, 1]
// exceed a source of sizes [1, 3, 1].
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @kernel(%arg0: memref<1x3x1xi32>, %arg1: memref<2xi32>, %arg2: memref<1x2x1xi32>) {
  %c1_i32 = arith.constant 1 : i32
  linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<1x3x1xi32>, memref<2xi32>) outs(%arg2 : memref<1x2x1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    linalg.yield %c1_i32 : i32
  }
  return
}
memref.global "private" @buffer0 : memref<1x3x1xi32> = dense<1>
memref.global "private" @buffer1 : memref<2xi32> = dense<1>
memref.global "private" @buffer2 : memref<1x2x1xi32> = dense<1>
func.func @main() {
  %0 = memref.get_global @buffer0 : memref<1x3x1xi32>
  %1 = memref.get_global @buffer1 : memref<2xi32>
  %2 = memref.get_global @buffer2 : memref<1x2x1xi32>
  call @kernel(%0, %1, %2) : (memref<1x3x1xi32>, memref<2xi32>, memref<1x2x1xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %3 = vector.transfer_read %0[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : memref<1x3x1xi32>, vector<1x3x1xi32>
  // CHECK: ( ( ( 1 ), ( 1 ), ( 1 ) ) )
  vector.print %3 : vector<1x3x1xi32>
  %4 = vector.transfer_read %1[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32>, vector<2xi32>
  // CHECK: ( 1, 1 )
  vector.print %4 : vector<2xi32>
  %5 = vector.transfer_read %2[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : memref<1x2x1xi32>, vector<1x2x1xi32>
  // CHECK: ( ( ( 1 ), ( 1 ) ) )
  vector.print %5 : vector<1x2x1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 7, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
