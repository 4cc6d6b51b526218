// Guards against a defect:
// transform.structured.hoist_redundant_vector_transfers introduces a memory
// error.
//
// 'vector.transfer_read': read at [7] is outside sizes [6]; in the interpreter
//
// Known issue: hoist-transfer-zero-trip
// https://github.com/llvm/llvm-project/pull/112752

// XFAIL: *
// DEFINE: %{limit} = timeout --foreground -s KILL 60
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(loop-invariant-code-motion),transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter,func.func(loop-invariant-code-motion))' \
// RUN:   | %{limit} %{mlir-opt} --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script1.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O0 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false -filetype=obj -o kernel.o
// RUN: mlir-opt main.mlir --finalize-memref-to-llvm=use-generic-functions --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -mtriple=aarch64-unknown-linux-gnu -filetype=obj -o main.o
// RUN: ld.lld main.o kernel.o %{runtime} -o test.exe
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=16,sve-default-vector-length=16 ./test.exe \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: index, %arg1: memref<5x4xf64>, %arg2: memref<6xf64>, %arg3: index) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %c31_i32 = arith.constant 31 : i32
    %c1 = arith.constant 1 : index
    scf.for %arg4 = %c0 to %arg3 step %c1 {
      %0 = vector.transfer_read %arg1[%arg4, %c0], %cst {in_bounds = [true]} : memref<5x4xf64>, vector<4xf64>
      %1 = vector.transfer_read %arg2[%arg0], %cst {in_bounds = [true]} : memref<6xf64>, vector<4xf64>
      %2 = arith.addf %1, %0 : vector<4xf64>
      %3 = vector.reduction <add>, %1 : vector<4xf64> into f64
      %4 = arith.fptosi %3 : f64 to i32
      %5 = arith.remsi %4, %c31_i32 : i32
      %6 = arith.sitofp %5 : i32 to f64
      %7 = vector.broadcast %6 : f64 to vector<4xf64>
      %8 = arith.addf %2, %7 : vector<4xf64>
      vector.transfer_write %8, %arg2[%arg0] {in_bounds = [true]} : vector<4xf64>, memref<6xf64>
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

//--- script1.mlir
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
// CHECK-NEXT: argument 1 (5x4):
// CHECK-NEXT: [ 3 -2 4 -9 ]
// CHECK-NEXT: [ -7 7 8 2 ]
// CHECK-NEXT: [ 2 -4 9 8 ]
// CHECK-NEXT: [ -3 7 -9 9 ]
// CHECK-NEXT: [ -6 -5 -9 -6 ]
// CHECK-NEXT: argument 2 (6):
// CHECK-NEXT: [ 6 1 1 6 5 1 ]

func.func private @kernel(index, memref<?x?xf64, strided<[?, ?], offset: ?>>, memref<?xf64, strided<[?], offset: ?>>, index)
memref.global "private" constant @test.data0 : memref<5x4xf64> = dense<[[3.000000e+00, -2.000000e+00, 4.000000e+00, -9.000000e+00], [-7.000000e+00, 7.000000e+00, 8.000000e+00, 2.000000e+00], [2.000000e+00, -4.000000e+00, 9.000000e+00, 8.000000e+00], [-3.000000e+00, 7.000000e+00, -9.000000e+00, 9.000000e+00], [-6.000000e+00, -5.000000e+00, -9.000000e+00, -6.000000e+00]]>
memref.global "private" constant @test.data1 : memref<6xf64> = dense<[6.000000e+00, 1.000000e+00, 1.000000e+00, 6.000000e+00, 5.000000e+00, 1.000000e+00]>
func.func @main() {
  %c7 = arith.constant 7 : index
  %alloc = memref.alloc() : memref<5x4xf64>
  %0 = memref.get_global @test.data0 : memref<5x4xf64>
  memref.copy %0, %alloc : memref<5x4xf64> to memref<5x4xf64>
  %cast = memref.cast %alloc : memref<5x4xf64> to memref<?x?xf64, strided<[?, ?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<6xf64>
  %1 = memref.get_global @test.data1 : memref<6xf64>
  memref.copy %1, %alloc_0 : memref<6xf64> to memref<6xf64>
  %cast_1 = memref.cast %alloc_0 : memref<6xf64> to memref<?xf64, strided<[?], offset: ?>>
  %c0 = arith.constant 0 : index
  call @kernel(%c7, %cast, %cast_1, %c0) : (index, memref<?x?xf64, strided<[?, ?], offset: ?>>, memref<?xf64, strided<[?], offset: ?>>, index) -> ()
  %2 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_2d_f64(%cast) : (memref<?x?xf64, strided<[?, ?], offset: ?>>) -> ()
  %6 = llvm.mlir.addressof @test.text6 : !llvm.ptr
  %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_f64(%cast_1) : (memref<?xf64, strided<[?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("argument 1\00") {addr_space = 0 : i32}
func.func private @test.print_2d_f64(%arg0: memref<?x?xf64, strided<[?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?xf64, strided<[?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?xf64, strided<[?, ?], offset: ?>>
  %1 = arith.index_cast %dim_0 : index to i64
  %2 = llvm.mlir.addressof @test.text2 : !llvm.ptr
  %3 = llvm.call @printf(%2, %0, %1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64) -> i32
  %c0_1 = arith.constant 0 : index
  %c1_2 = arith.constant 1 : index
  scf.for %arg1 = %c0_1 to %dim step %c1_2 {
    %4 = llvm.mlir.addressof @test.text3 : !llvm.ptr
    %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
    %c0_3 = arith.constant 0 : index
    %c1_4 = arith.constant 1 : index
    scf.for %arg2 = %c0_3 to %dim_0 step %c1_4 {
      %8 = memref.load %arg0[%arg1, %arg2] : memref<?x?xf64, strided<[?, ?], offset: ?>>
      %cst = arith.constant 0.000000e+00 : f64
      %9 = arith.addf %8, %cst : f64
      %10 = llvm.mlir.addressof @test.text4 : !llvm.ptr
      %11 = llvm.call @printf(%10, %9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    }
    %6 = llvm.mlir.addressof @test.text5 : !llvm.ptr
    %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  }
  return
}
llvm.mlir.global private constant @test.text2(" (%lldx%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %.17g\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text6("argument 2\00") {addr_space = 0 : i32}
func.func private @test.print_1d_f64(%arg0: memref<?xf64, strided<[?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?xf64, strided<[?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %1 = llvm.mlir.addressof @test.text7 : !llvm.ptr
  %2 = llvm.call @printf(%1, %0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  %3 = llvm.mlir.addressof @test.text3 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg1 = %c0_0 to %dim step %c1 {
    %7 = memref.load %arg0[%arg1] : memref<?xf64, strided<[?], offset: ?>>
    %cst = arith.constant 0.000000e+00 : f64
    %8 = arith.addf %7, %cst : f64
    %9 = llvm.mlir.addressof @test.text4 : !llvm.ptr
    %10 = llvm.call @printf(%9, %8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  }
  %5 = llvm.mlir.addressof @test.text5 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  return
}
llvm.mlir.global private constant @test.text7(" (%lld):\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(loop-invariant-code-motion)",
    "script0.mlir",
    "func.func(loop-invariant-code-motion)",
    "script1.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 7>},
    {argument = 1, values = array<i64: 3, -2, 4, -9, -7, 7, 8, 2, 2, -4, 9, 8, -3, 7, -9, 9, -6, -5, -9, -6>},
    {argument = 2, values = array<i64: 6, 1, 1, 6, 5, 1>},
    {argument = 3, values = array<i64: 0>}],
  tilefuzz.target = "host",
  tilefuzz.opt_level = 0,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.token = "tf3.chains+nests.upstream.host.2.7.wsme-frame-vl-above-svl.191500df",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
}
