// Guards against a defect: llvm-backend gives code that crashes.
//
// the kernel got SIGSEGV (Segmentation fault); at SVL 128 with VL 2048; data:
// mixed signs

// XFAIL: *
// FAILS-WITH: qemu: Segmentation fault
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(cse)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),arm-sme-vector-legalization,convert-arith-to-arm-sme,convert-vector-to-arm-sme,convert-arm-sme-to-scf,convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally za-mode=new-za if-required-by-ops}),func.func(enable-arm-streaming{streaming-mode=streaming-locally}),func.func(convert-arm-sme-to-llvm),convert-scf-to-cf,convert-vector-to-llvm{enable-arm-sve},convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -filetype=obj -o kernel.o
// RUN: mlir-opt main.mlir --finalize-memref-to-llvm=use-generic-functions --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -mtriple=aarch64-unknown-linux-gnu -filetype=obj -o main.o
// RUN: ld.lld main.o kernel.o %{runtime} -o test.exe
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=16,sve-default-vector-length=256 ./test.exe \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<3x5xf32>, %arg1: memref<3x6xf32>, %arg2: memref<5x6xf32>, %arg3: index, %arg4: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = vector.create_mask %arg3 : vector<[8]xi1>
    %1 = vector.create_mask %arg4 : vector<[8]xi1>
    %2 = vector.create_mask %arg3, %arg4 : vector<[8]x[8]xi1>
    scf.for %arg5 = %c0 to %c3 step %c1 {
      %3 = vector.transfer_read %arg0[%arg5, %c0], %cst, %0 {in_bounds = [true]} : memref<3x5xf32>, vector<[8]xf32>
      %4 = vector.transfer_read %arg1[%arg5, %c0], %cst, %1 {in_bounds = [true]} : memref<3x6xf32>, vector<[8]xf32>
      %5 = vector.transfer_read %arg2[%c0, %c0], %cst, %2 {in_bounds = [true, true]} : memref<5x6xf32>, vector<[8]x[8]xf32>
      %6 = vector.mask %2 { vector.outerproduct %3, %4, %5 {kind = #vector.kind<add>} : vector<[8]xf32>, vector<[8]xf32> } : vector<[8]x[8]xi1> -> vector<[8]x[8]xf32>
      vector.transfer_write %6, %arg2[%c0, %c0], %2 {in_bounds = [true, true]} : vector<[8]x[8]xf32>, memref<5x6xf32>
    }
    return
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: argument 0 (3x5):
// CHECK-NEXT: [ -27 20 -14 7 25 ]
// CHECK-NEXT: [ -3 -40 43 15 -16 ]
// CHECK-NEXT: [ -6 1 33 -9 -29 ]
// CHECK-NEXT: argument 1 (3x6):
// CHECK-NEXT: [ -43 5 -1 19 45 -22 ]
// CHECK-NEXT: [ -29 26 -18 -41 11 24 ]
// CHECK-NEXT: [ -3 -32 15 40 42 47 ]
// CHECK-NEXT: argument 2 (5x6):
// CHECK-NEXT: [ 1283 -7 -47 -662 -1547 234 ]
// CHECK-NEXT: [ 312 -936 737 2025 498 -1337 ]
// CHECK-NEXT: [ -745 -11 -247 -666 1255 2883 ]
// CHECK-NEXT: [ -732 725 -422 -882 136 -178 ]
// CHECK-NEXT: [ -535 593 -143 -20 -224 -2318 ]

func.func private @kernel(memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?x?xf32, strided<[?, ?], offset: ?>>, index, index)
memref.global "private" constant @test.data0 : memref<3x5xf32> = dense<[[-2.700000e+01, 2.000000e+01, -1.400000e+01, 7.000000e+00, 2.500000e+01], [-3.000000e+00, -4.000000e+01, 4.300000e+01, 1.500000e+01, -1.600000e+01], [-6.000000e+00, 1.000000e+00, 3.300000e+01, -9.000000e+00, -2.900000e+01]]>
memref.global "private" constant @test.data1 : memref<3x6xf32> = dense<[[-4.300000e+01, 5.000000e+00, -1.000000e+00, 1.900000e+01, 4.500000e+01, -2.200000e+01], [-2.900000e+01, 2.600000e+01, -1.800000e+01, -4.100000e+01, 1.100000e+01, 2.400000e+01], [-3.000000e+00, -3.200000e+01, 1.500000e+01, 4.000000e+01, 4.200000e+01, 4.700000e+01]]>
memref.global "private" constant @test.data2 : memref<5x6xf32> = dense<[[1.700000e+01, 1.400000e+01, -3.800000e+01, -3.200000e+01, -4.700000e+01, -6.000000e+00], [1.500000e+01, 3.600000e+01, 2.200000e+01, -3.500000e+01, -4.000000e+00, 1.600000e+01], [-1.000000e+00, -3.000000e+00, 1.800000e+01, 4.300000e+01, 2.600000e+01, -8.000000e+00], [-2.300000e+01, 1.200000e+01, -1.000000e+01, -4.000000e+01, 3.400000e+01, 3.900000e+01], [-1.100000e+01, -4.400000e+01, 2.900000e+01, 9.000000e+00, 4.500000e+01, -2.100000e+01]]>
func.func @main() {
  %alloc = memref.alloc() : memref<3x5xf32>
  %0 = memref.get_global @test.data0 : memref<3x5xf32>
  memref.copy %0, %alloc : memref<3x5xf32> to memref<3x5xf32>
  %cast = memref.cast %alloc : memref<3x5xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<3x6xf32>
  %1 = memref.get_global @test.data1 : memref<3x6xf32>
  memref.copy %1, %alloc_0 : memref<3x6xf32> to memref<3x6xf32>
  %cast_1 = memref.cast %alloc_0 : memref<3x6xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %alloc_2 = memref.alloc() : memref<5x6xf32>
  %2 = memref.get_global @test.data2 : memref<5x6xf32>
  memref.copy %2, %alloc_2 : memref<5x6xf32> to memref<5x6xf32>
  %cast_3 = memref.cast %alloc_2 : memref<5x6xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  call @kernel(%cast, %cast_1, %cast_3, %c5, %c6) : (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?x?xf32, strided<[?, ?], offset: ?>>, index, index) -> ()
  %3 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %5 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_2d_f32(%cast) : (memref<?x?xf32, strided<[?, ?], offset: ?>>) -> ()
  %7 = llvm.mlir.addressof @test.text6 : !llvm.ptr
  %8 = llvm.call @printf(%7) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_2d_f32(%cast_1) : (memref<?x?xf32, strided<[?, ?], offset: ?>>) -> ()
  %9 = llvm.mlir.addressof @test.text7 : !llvm.ptr
  %10 = llvm.call @printf(%9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_2d_f32(%cast_3) : (memref<?x?xf32, strided<[?, ?], offset: ?>>) -> ()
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
llvm.mlir.global private constant @test.text7("argument 2\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "cse"],
  tilefuzz.inputs = [
    {argument = 3, values = array<i64: 5>},
    {argument = 4, values = array<i64: 6>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 2048}]
} {
}
