// Guards against a defect: one-shot-bufferize gives wrong values.
//
// result 0 at [0]: expected 0, got 1; 1 of 2 elements differ; at SVL 128 with
// VL 128

// XFAIL: *
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries})' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2xi32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg2] [1] [1] : tensor<2xi32> to tensor<1xi32>
      %1 = linalg.fill ins(%c1_i32 : i32) outs(%extracted_slice : tensor<1xi32>) -> tensor<1xi32>
      %inserted_slice = tensor.insert_slice %1 into %arg0[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      %2 = linalg.copy ins(%inserted_slice : tensor<2xi32>) outs(%arg3 : tensor<2xi32>) -> tensor<2xi32>
      scf.yield %2 : tensor<2xi32>
    }
    return %0 : tensor<2xi32>
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 (2):
// CHECK-NEXT: [ 0 1 ]

func.func private @kernel(memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>) -> memref<?xi32, strided<[?], offset: ?>>
memref.global "private" constant @test.data0 : memref<2xi32> = dense<0>
memref.global "private" constant @test.data1 : memref<2xi32> = dense<0>
func.func @main() {
  %alloc = memref.alloc() : memref<2xi32>
  %0 = memref.get_global @test.data0 : memref<2xi32>
  memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
  %cast = memref.cast %alloc : memref<2xi32> to memref<?xi32, strided<[?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<2xi32>
  %1 = memref.get_global @test.data1 : memref<2xi32>
  memref.copy %1, %alloc_0 : memref<2xi32> to memref<2xi32>
  %cast_1 = memref.cast %alloc_0 : memref<2xi32> to memref<?xi32, strided<[?], offset: ?>>
  %2 = call @kernel(%cast, %cast_1) : (memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>) -> memref<?xi32, strided<[?], offset: ?>>
  %3 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %5 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_i32(%2) : (memref<?xi32, strided<[?], offset: ?>>) -> ()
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
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 0>},
    {argument = 1, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
