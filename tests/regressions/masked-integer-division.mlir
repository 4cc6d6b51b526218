// Guards against a defect: transform.structured.vectorize gives code that
// crashes.
//
// 'arith.divsi' at masked-integer-division.mlir:24:12: the divisor is poison;
// in the interpreter

// XFAIL: *
// FAILS-WITH: mlir-runner: killed by SIGFPE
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
  func.func @kernel(%arg0: tensor<5xi32>, %arg1: tensor<5xi32>, %arg2: tensor<5xi32>) -> tensor<5xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<5xi32>, tensor<5xi32>) outs(%arg2 : tensor<5xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.divsi %in, %in_0 : i32
      linalg.yield %1 : i32
    } -> tensor<5xi32>
    return %0 : tensor<5xi32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [8] : !transform.any_op
    transform.yield 
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 (5):
// CHECK-NEXT: [ 0 -4 -14 0 0 ]

func.func private @kernel(memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>) -> memref<?xi32, strided<[?], offset: ?>>
memref.global "private" constant @test.data0 : memref<5xi32> = dense<[27, -20, 14, -7, -25]>
memref.global "private" constant @test.data1 : memref<5xi32> = dense<[-43, 5, -1, 19, 45]>
memref.global "private" constant @test.data2 : memref<5xi32> = dense<[-17, -14, 38, 32, 47]>
func.func @main() {
  %alloc = memref.alloc() : memref<5xi32>
  %0 = memref.get_global @test.data0 : memref<5xi32>
  memref.copy %0, %alloc : memref<5xi32> to memref<5xi32>
  %cast = memref.cast %alloc : memref<5xi32> to memref<?xi32, strided<[?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<5xi32>
  %1 = memref.get_global @test.data1 : memref<5xi32>
  memref.copy %1, %alloc_0 : memref<5xi32> to memref<5xi32>
  %cast_1 = memref.cast %alloc_0 : memref<5xi32> to memref<?xi32, strided<[?], offset: ?>>
  %alloc_2 = memref.alloc() : memref<5xi32>
  %2 = memref.get_global @test.data2 : memref<5xi32>
  memref.copy %2, %alloc_2 : memref<5xi32> to memref<5xi32>
  %cast_3 = memref.cast %alloc_2 : memref<5xi32> to memref<?xi32, strided<[?], offset: ?>>
  %3 = call @kernel(%cast, %cast_1, %cast_3) : (memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>) -> memref<?xi32, strided<[?], offset: ?>>
  %4 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %6 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_i32(%3) : (memref<?xi32, strided<[?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_1d_i32(%arg0: memref<?xi32, strided<[?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?xi32, strided<[?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %1 = llvm.mlir.addressof @test.text2 : !llvm.ptr
  %2 = llvm.call @printf(%1, %0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  %3 = llvm.mlir.addressof @test.text3 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg1 = %c0_0 to %dim step %c1 {
    %7 = memref.load %arg0[%arg1] : memref<?xi32, strided<[?], offset: ?>>
    %8 = arith.extsi %7 : i32 to i64
    %9 = llvm.mlir.addressof @test.text4 : !llvm.ptr
    %10 = llvm.call @printf(%9, %8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  }
  %5 = llvm.mlir.addressof @test.text5 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  return
}
llvm.mlir.global private constant @test.text2(" (%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %lld\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.target = "host"
} {
}
