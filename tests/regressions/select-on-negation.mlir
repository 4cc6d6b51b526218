// Guards against a defect: llvm-backend introduces a memory error.
//
// an access at byte 24 of a buffer of 24 bytes; at SVL 128 with VL 128

// XFAIL: *
// FAILS-WITH: qemu: error: an access at byte 24 of a buffer of 24 bytes
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(linalg-fuse-elementwise-ops))' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' \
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
#map = affine_map<(d0) -> (d0 floordiv 2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> (-d0 + 10)>
module {
  func.func @kernel(%arg0: tensor<6xi32>, %arg1: tensor<11xi32>, %arg2: tensor<11xi32>) -> tensor<11xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg0 : tensor<6xi32>) outs(%arg2 : tensor<11xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<11xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel"]} ins(%0 : tensor<11xi32>) outs(%arg1 : tensor<11xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<11xi32>
    return %1 : tensor<11xi32>
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 (11):
// CHECK-NEXT: [ 1 1 1 1 1 1 1 1 1 1 1 ]

func.func private @kernel(memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>) -> memref<?xi32, strided<[?], offset: ?>>
memref.global "private" constant @test.data0 : memref<6xi32> = dense<1>
memref.global "private" constant @test.data1 : memref<11xi32> = dense<1>
memref.global "private" constant @test.data2 : memref<11xi32> = dense<1>
func.func @main() {
  %alloc = memref.alloc() : memref<6xi32>
  %0 = memref.get_global @test.data0 : memref<6xi32>
  memref.copy %0, %alloc : memref<6xi32> to memref<6xi32>
  %cast = memref.cast %alloc : memref<6xi32> to memref<?xi32, strided<[?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<11xi32>
  %1 = memref.get_global @test.data1 : memref<11xi32>
  memref.copy %1, %alloc_0 : memref<11xi32> to memref<11xi32>
  %cast_1 = memref.cast %alloc_0 : memref<11xi32> to memref<?xi32, strided<[?], offset: ?>>
  %alloc_2 = memref.alloc() : memref<11xi32>
  %2 = memref.get_global @test.data2 : memref<11xi32>
  memref.copy %2, %alloc_2 : memref<11xi32> to memref<11xi32>
  %cast_3 = memref.cast %alloc_2 : memref<11xi32> to memref<?xi32, strided<[?], offset: ?>>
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
    "func.func(linalg-fuse-elementwise-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 0,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
