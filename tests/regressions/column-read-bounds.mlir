// Guards against a defect: arm-sme-vector-legalization (pattern
// LowerColumnTransferReadToLoops) introduces a memory error.
//
// 'memref.load' at column-read-bounds.mlir:30:10: read at [2, 0] is outside
// sizes [2, 1]; in the interpreter; at SVL 128 with VL 128

// XFAIL: *
// FAILS-WITH: qemu: error: an access at byte 8 of a buffer of 8 bytes
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(arm-sme-vector-legalization,canonicalize)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),canonicalize,arm-sme-vector-legalization,canonicalize,convert-arith-to-arm-sme,convert-vector-to-arm-sme,convert-arm-sme-to-scf,convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally za-mode=new-za if-required-by-ops}),func.func(enable-arm-streaming{streaming-mode=streaming-locally}),func.func(convert-arm-sme-to-llvm),convert-scf-to-cf,convert-vector-to-llvm{enable-arm-sve},convert-to-llvm,reconcile-unrealized-casts)' \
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
  func.func @kernel(%arg0: memref<?x1xf32>, %arg1: memref<64xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %dim = memref.dim %arg0, %c0 : memref<?x1xf32>
    %0 = vector.create_mask %dim, %c1 : vector<[4]x1xi1>
    %1 = vector.transfer_read %arg0[%c0, %c0], %cst, %0 {in_bounds = [true, true]} : memref<?x1xf32>, vector<[4]x1xf32>
    %2 = vector.shape_cast %1 : vector<[4]x1xf32> to vector<[4]xf32>
    vector.transfer_write %2, %arg1[%c0] {in_bounds = [true]} : vector<[4]xf32>, memref<64xf32>
    return
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: argument 0 (2x1):
// CHECK-NEXT: [ 1 ]
// CHECK-NEXT: [ 2 ]
// CHECK-NEXT: argument 1 (64):
// CHECK-NEXT: [ 1 2 0 0 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 ]

func.func private @kernel(memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>)
memref.global "private" constant @test.data0 : memref<2x1xf32> = dense<[[1.000000e+00], [2.000000e+00]]>
memref.global "private" constant @test.data1 : memref<64xf32> = dense<7.000000e+00>
func.func @main() {
  %alloc = memref.alloc() : memref<2x1xf32>
  %0 = memref.get_global @test.data0 : memref<2x1xf32>
  memref.copy %0, %alloc : memref<2x1xf32> to memref<2x1xf32>
  %cast = memref.cast %alloc : memref<2x1xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<64xf32>
  %1 = memref.get_global @test.data1 : memref<64xf32>
  memref.copy %1, %alloc_0 : memref<64xf32> to memref<64xf32>
  %cast_1 = memref.cast %alloc_0 : memref<64xf32> to memref<?xf32, strided<[?], offset: ?>>
  call @kernel(%cast, %cast_1) : (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>) -> ()
  %2 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_2d_f32(%cast) : (memref<?x?xf32, strided<[?, ?], offset: ?>>) -> ()
  %6 = llvm.mlir.addressof @test.text6 : !llvm.ptr
  %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_f32(%cast_1) : (memref<?xf32, strided<[?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("argument 0\00") {addr_space = 0 : i32}
func.func private @test.print_2d_f32(%arg0: memref<?x?xf32, strided<[?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?xf32, strided<[?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?xf32, strided<[?, ?], offset: ?>>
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
      %8 = memref.load %arg0[%arg1, %arg2] : memref<?x?xf32, strided<[?, ?], offset: ?>>
      %9 = arith.extf %8 : f32 to f64
      %cst = arith.constant 0.000000e+00 : f64
      %10 = arith.addf %9, %cst : f64
      %11 = llvm.mlir.addressof @test.text4 : !llvm.ptr
      %12 = llvm.call @printf(%11, %10) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    }
    %6 = llvm.mlir.addressof @test.text5 : !llvm.ptr
    %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  }
  return
}
llvm.mlir.global private constant @test.text2(" (%lldx%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %.9g\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text6("argument 1\00") {addr_space = 0 : i32}
func.func private @test.print_1d_f32(%arg0: memref<?xf32, strided<[?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?xf32, strided<[?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %1 = llvm.mlir.addressof @test.text7 : !llvm.ptr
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
llvm.mlir.global private constant @test.text7(" (%lld):\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "arm-sme-vector-legalization",
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 2, 1>, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 7>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
}
