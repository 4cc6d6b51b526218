// Guards against a defect: llvm-backend gives code that crashes.
//
// the kernel got SIGILL at 'fcvtxn s0, d0', which streaming mode forbids; at
// SVL 128 with VL 128

// XFAIL: *
// FAILS-WITH: qemu: error: Illegal instruction
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(enable-arm-streaming{streaming-mode=streaming-locally}))' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' \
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
  func.func @kernel(%arg0: f64) -> bf16 {
    %0 = arith.truncf %arg0 : f64 to bf16
    return %0 : bf16
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 ():
// CHECK-NEXT: [ 1.5 ]

func.func private @kernel(f64) -> bf16
func.func @main() {
  %cst = arith.constant 1.500000e+00 : f64
  %0 = call @kernel(%cst) : (f64) -> bf16
  %1 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %2 = llvm.call @printf(%1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %alloca = memref.alloca() : memref<bf16>
  memref.store %0, %alloca[] : memref<bf16>
  %cast = memref.cast %alloca : memref<bf16> to memref<bf16, strided<[], offset: ?>>
  %3 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_0d_bf16(%cast) : (memref<bf16, strided<[], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_0d_bf16(%arg0: memref<bf16, strided<[], offset: ?>>) {
  %0 = llvm.mlir.addressof @test.text2 : !llvm.ptr
  %1 = llvm.call @printf(%0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %2 = llvm.mlir.addressof @test.text3 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = memref.load %arg0[] : memref<bf16, strided<[], offset: ?>>
  %5 = arith.extf %4 : bf16 to f64
  %cst = arith.constant 0.000000e+00 : f64
  %6 = arith.addf %5, %cst : f64
  %7 = llvm.mlir.addressof @test.text4 : !llvm.ptr
  %8 = llvm.call @printf(%7, %6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  %9 = llvm.mlir.addressof @test.text5 : !llvm.ptr
  %10 = llvm.call @printf(%9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  return
}
llvm.mlir.global private constant @test.text2(" ():\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %.9g\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(enable-arm-streaming{streaming-mode=streaming-locally})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: 1.5>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
}
