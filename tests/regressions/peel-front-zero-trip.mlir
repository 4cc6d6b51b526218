// Guards against a defect: scf-for-loop-peeling (pattern ForLoopPeelingPattern)
// introduces a memory error.
//
// 'vector.transfer_read' at peel-front-zero-trip.mlir:25:12: read at [1] is
// outside sizes [1]; in the interpreter

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 1 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(scf-for-loop-peeling{peel-front}))' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<1xi32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      %0 = vector.transfer_read %arg0[%c1], %c0_i32 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
      vector.transfer_write %0, %arg0[%c0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32>
    }
    return
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: argument 0 (1):
// CHECK-NEXT: [ 1 ]

func.func private @kernel(memref<?xi32, strided<[?], offset: ?>>, index)
memref.global "private" constant @test.data0 : memref<1xi32> = dense<1>
func.func @main() {
  %alloc = memref.alloc() : memref<1xi32>
  %0 = memref.get_global @test.data0 : memref<1xi32>
  memref.copy %0, %alloc : memref<1xi32> to memref<1xi32>
  %cast = memref.cast %alloc : memref<1xi32> to memref<?xi32, strided<[?], offset: ?>>
  %c0 = arith.constant 0 : index
  call @kernel(%cast, %c0) : (memref<?xi32, strided<[?], offset: ?>>, index) -> ()
  %1 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %2 = llvm.call @printf(%1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %3 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_i32(%cast) : (memref<?xi32, strided<[?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("argument 0\00") {addr_space = 0 : i32}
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
    "func.func(scf-for-loop-peeling{peel-front})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
