// Guards against a defect: a step from convert-vector-to-arm-sme to
// llvm-backend gives wrong values.
//
// result 0 at [0, 1]: expected 1, got 2; 1 of 4 elements differ; at SVL 128
// with VL 128

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 1 1 ], got [ 1 2 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module()' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-arith-to-arm-sme,convert-vector-to-arm-sme,convert-arm-sme-to-scf,convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally za-mode=new-za if-required-by-ops}),func.func(enable-arm-streaming{streaming-mode=streaming-locally}),func.func(convert-arm-sme-to-llvm),convert-scf-to-cf,convert-vector-to-llvm{enable-arm-sve},convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false -filetype=obj -o kernel.o
// RUN: mlir-opt main.mlir --finalize-memref-to-llvm=use-generic-functions --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -mtriple=aarch64-unknown-linux-gnu -filetype=obj -o main.o
// RUN: ld.lld main.o kernel.o %{runtime} -o test.exe
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=16,sve-default-vector-length=16 ./test.exe \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<3x3xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [2, 2] [1, 2] : tensor<3x3xi32> to tensor<2x2xi32>
    %0 = vector.create_mask %c1, %c2 : vector<[4]x[4]xi1>
    %1 = vector.transfer_read %extracted_slice[%c0, %c0], %c0_i32, %0 {in_bounds = [true, true]} : tensor<2x2xi32>, vector<[4]x[4]xi32>
    %2 = vector.transfer_write %1, %arg1[%c0, %c0], %0 {in_bounds = [true, true]} : vector<[4]x[4]xi32>, tensor<2x2xi32>
    return %2 : tensor<2x2xi32>
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 (2x2):
// CHECK-NEXT: [ 1 1 ]
// CHECK-NEXT: [ 1 1 ]

func.func private @kernel(memref<?x?xi32, strided<[?, ?], offset: ?>>, memref<?x?xi32, strided<[?, ?], offset: ?>>) -> memref<?x?xi32, strided<[?, ?], offset: ?>>
memref.global "private" constant @test.data0 : memref<3x3xi32> = dense<[[1, 2, 1], [2, 1, 2], [1, 2, 1]]>
memref.global "private" constant @test.data1 : memref<2x2xi32> = dense<1>
func.func @main() {
  %alloc = memref.alloc() : memref<3x3xi32>
  %0 = memref.get_global @test.data0 : memref<3x3xi32>
  memref.copy %0, %alloc : memref<3x3xi32> to memref<3x3xi32>
  %cast = memref.cast %alloc : memref<3x3xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<2x2xi32>
  %1 = memref.get_global @test.data1 : memref<2x2xi32>
  memref.copy %1, %alloc_0 : memref<2x2xi32> to memref<2x2xi32>
  %cast_1 = memref.cast %alloc_0 : memref<2x2xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  %2 = call @kernel(%cast, %cast_1) : (memref<?x?xi32, strided<[?, ?], offset: ?>>, memref<?x?xi32, strided<[?, ?], offset: ?>>) -> memref<?x?xi32, strided<[?, ?], offset: ?>>
  %3 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %5 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_2d_i32(%2) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_2d_i32(%arg0: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?xi32, strided<[?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?xi32, strided<[?, ?], offset: ?>>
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
      %8 = memref.load %arg0[%arg1, %arg2] : memref<?x?xi32, strided<[?, ?], offset: ?>>
      %9 = arith.extsi %8 : i32 to i64
      %10 = llvm.mlir.addressof @test.text4 : !llvm.ptr
      %11 = llvm.call @printf(%10, %9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
    }
    %6 = llvm.mlir.addressof @test.text5 : !llvm.ptr
    %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  }
  return
}
llvm.mlir.global private constant @test.text2(" (%lldx%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %lld\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
