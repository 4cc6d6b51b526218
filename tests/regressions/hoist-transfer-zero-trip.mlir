// Guards against a defect:
// transform.structured.hoist_redundant_vector_transfers introduces a memory
// error.
//
// 'vector.transfer_read' at hoist-transfer-zero-trip.mlir:30:12: read at [1] is
// outside sizes [1]; in the interpreter

// XFAIL: *
// FAILS-WITH: qemu: error: an access at byte 4 of a buffer of 4 bytes
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -filetype=obj -o kernel.o
// RUN: mlir-opt main.mlir --finalize-memref-to-llvm=use-generic-functions --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -mtriple=aarch64-unknown-linux-gnu -filetype=obj -o main.o
// RUN: ld.lld main.o kernel.o %{runtime} -o test.exe
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=16,sve-default-vector-length=16 ./test.exe \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: index, %arg1: memref<1xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c0 step %c1 {
      %0 = vector.transfer_read %arg1[%arg0], %c0_i32 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
      vector.transfer_write %0, %arg1[%arg0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32>
    }
    return
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
    }
    transform.yield 
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: argument 1 (1):
// CHECK-NEXT: [ 1 ]

func.func private @kernel(index, memref<?xi32, strided<[?], offset: ?>>)
memref.global "private" constant @test.data0 : memref<1xi32> = dense<1>
func.func @main() {
  %c1 = arith.constant 1 : index
  %alloc = memref.alloc() : memref<1xi32>
  %0 = memref.get_global @test.data0 : memref<1xi32>
  memref.copy %0, %alloc : memref<1xi32> to memref<1xi32>
  %cast = memref.cast %alloc : memref<1xi32> to memref<?xi32, strided<[?], offset: ?>>
  call @kernel(%c1, %cast) : (index, memref<?xi32, strided<[?], offset: ?>>) -> ()
  %1 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %2 = llvm.call @printf(%1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %3 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_i32(%cast) : (memref<?xi32, strided<[?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("argument 1\00") {addr_space = 0 : i32}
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
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
