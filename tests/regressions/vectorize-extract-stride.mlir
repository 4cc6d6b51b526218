// Guards against a defect: transform.structured.vectorize gives wrong values.
//
// result 0 at [1]: expected 1, got 2; 1 of 2 elements differ; at SVL 128 with
// VL 128

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 1 1 ], got [ 1 2 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
#map = affine_map<(d0) -> (d0)>
module {
  func.func @kernel(%arg0: tensor<2x3xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<2xf32>) attrs =  {target1} {
    ^bb0(%out: f32):
      %1 = linalg.index 0 : index
      %2 = linalg.index 0 : index
      %3 = arith.addi %1, %2 : index
      %extracted = tensor.extract %arg0[%c0, %3] : tensor<2x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [8] {vectorize_nd_extract} : !transform.any_op
    }
    transform.yield 
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 (2):
// CHECK-NEXT: [ 1 1 ]

func.func private @kernel(memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>) -> memref<?xf32, strided<[?], offset: ?>>
memref.global "private" constant @test.data0 : memref<2x3xf32> = dense<[[1.000000e+00, 2.000000e+00, 1.000000e+00], [2.000000e+00, 1.000000e+00, 2.000000e+00]]>
memref.global "private" constant @test.data1 : memref<2xf32> = dense<1.000000e+00>
func.func @main() {
  %alloc = memref.alloc() : memref<2x3xf32>
  %0 = memref.get_global @test.data0 : memref<2x3xf32>
  memref.copy %0, %alloc : memref<2x3xf32> to memref<2x3xf32>
  %cast = memref.cast %alloc : memref<2x3xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<2xf32>
  %1 = memref.get_global @test.data1 : memref<2xf32>
  memref.copy %1, %alloc_0 : memref<2xf32> to memref<2xf32>
  %cast_1 = memref.cast %alloc_0 : memref<2xf32> to memref<?xf32, strided<[?], offset: ?>>
  %2 = call @kernel(%cast, %cast_1) : (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>) -> memref<?xf32, strided<[?], offset: ?>>
  %3 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %5 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_f32(%2) : (memref<?xf32, strided<[?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_1d_f32(%arg0: memref<?xf32, strided<[?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?xf32, strided<[?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %1 = llvm.mlir.addressof @test.text2 : !llvm.ptr
  %2 = llvm.call @printf(%1, %0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  %3 = llvm.mlir.addressof @test.text3 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg1 = %c0_0 to %dim step %c1 {
    %7 = memref.load %arg0[%arg1] : memref<?xf32, strided<[?], offset: ?>>
    %8 = arith.extf %7 : f32 to f64
    %cst = arith.constant 0.000000e+00 : f64
    %9 = arith.addf %8, %cst : f64
    %10 = llvm.mlir.addressof @test.text4 : !llvm.ptr
    %11 = llvm.call @printf(%10, %9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  }
  %5 = llvm.mlir.addressof @test.text5 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  return
}
llvm.mlir.global private constant @test.text2(" (%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %.9g\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
