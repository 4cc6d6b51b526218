// Guards against a defect: transform.structured.tile_reduction_using_for gives
// wrong values.
//
// result 0 at []: expected 4, got 2; 1 of 1 elements differ; at SVL 128 with VL
// 128

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 4 ], got [ 2 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @kernel(%arg0: tensor<3xi32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<3xi32>) outs(%arg1 : tensor<i32>) attrs =  {target0} {
    ^bb0(%in: i32, %out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.addi %out, %2 : i32
      linalg.yield %3 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 reduction_dims = [0] by tile_sizes = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    }
    transform.yield 
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 ():
// CHECK-NEXT: [ 4 ]

func.func private @kernel(memref<?xi32, strided<[?], offset: ?>>, memref<i32, strided<[], offset: ?>>) -> memref<i32, strided<[], offset: ?>>
memref.global "private" constant @test.data0 : memref<3xi32> = dense<1>
memref.global "private" constant @test.data1 : memref<i32> = dense<1>
func.func @main() {
  %alloc = memref.alloc() : memref<3xi32>
  %0 = memref.get_global @test.data0 : memref<3xi32>
  memref.copy %0, %alloc : memref<3xi32> to memref<3xi32>
  %cast = memref.cast %alloc : memref<3xi32> to memref<?xi32, strided<[?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<i32>
  %1 = memref.get_global @test.data1 : memref<i32>
  memref.copy %1, %alloc_0 : memref<i32> to memref<i32>
  %cast_1 = memref.cast %alloc_0 : memref<i32> to memref<i32, strided<[], offset: ?>>
  %2 = call @kernel(%cast, %cast_1) : (memref<?xi32, strided<[?], offset: ?>>, memref<i32, strided<[], offset: ?>>) -> memref<i32, strided<[], offset: ?>>
  %3 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %5 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_0d_i32(%2) : (memref<i32, strided<[], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_0d_i32(%arg0: memref<i32, strided<[], offset: ?>>) {
  %0 = llvm.mlir.addressof @test.text2 : !llvm.ptr
  %1 = llvm.call @printf(%0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %2 = llvm.mlir.addressof @test.text3 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = memref.load %arg0[] : memref<i32, strided<[], offset: ?>>
  %5 = arith.extsi %4 : i32 to i64
  %6 = llvm.mlir.addressof @test.text4 : !llvm.ptr
  %7 = llvm.call @printf(%6, %5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  %8 = llvm.mlir.addressof @test.text5 : !llvm.ptr
  %9 = llvm.call @printf(%8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  return
}
llvm.mlir.global private constant @test.text2(" ():\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %lld\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
