// Guards against a defect: scf-parallel-loop-tiling gives wrong values.
//
// argument 0 at [2, 0, 0]: expected 1, got 2; 1 of 9 elements differ; at SVL
// 128 with VL 128

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 1 ], got [ 2 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds}))' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<3x3x1xi32>) {
    %c3 = arith.constant 3 : index
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg1, %arg2) = (%c0, %c0) to (%c3, %c1) step (%c2, %c1) {
      %subview = memref.subview %arg0[%arg1, %c0, 0] [1, 1, %c1] [1, 1, 1] : memref<3x3x1xi32> to memref<1x1x?xi32, strided<[3, 1, 1], offset: ?>>
      linalg.fill ins(%c1_i32 : i32) outs(%subview : memref<1x1x?xi32, strided<[3, 1, 1], offset: ?>>)
      scf.reduce 
    }
    return
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: argument 0 (3x3x1):
// CHECK-NEXT: [ 1 ]
// CHECK-NEXT: [ 2 ]
// CHECK-NEXT: [ 2 ]
// CHECK-NEXT: [ 2 ]
// CHECK-NEXT: [ 2 ]
// CHECK-NEXT: [ 2 ]
// CHECK-NEXT: [ 1 ]
// CHECK-NEXT: [ 2 ]
// CHECK-NEXT: [ 2 ]

func.func private @kernel(memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>)
memref.global "private" constant @test.data0 : memref<3x3x1xi32> = dense<2>
func.func @main() {
  %alloc = memref.alloc() : memref<3x3x1xi32>
  %0 = memref.get_global @test.data0 : memref<3x3x1xi32>
  memref.copy %0, %alloc : memref<3x3x1xi32> to memref<3x3x1xi32>
  %cast = memref.cast %alloc : memref<3x3x1xi32> to memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  call @kernel(%cast) : (memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> ()
  %1 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %2 = llvm.call @printf(%1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %3 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_3d_i32(%cast) : (memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("argument 0\00") {addr_space = 0 : i32}
func.func private @test.print_3d_i32(%arg0: memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %1 = arith.index_cast %dim_0 : index to i64
  %c2 = arith.constant 2 : index
  %dim_1 = memref.dim %arg0, %c2 : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %2 = arith.index_cast %dim_1 : index to i64
  %3 = llvm.mlir.addressof @test.text2 : !llvm.ptr
  %4 = llvm.call @printf(%3, %0, %1, %2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64) -> i32
  %c0_2 = arith.constant 0 : index
  %c1_3 = arith.constant 1 : index
  scf.for %arg1 = %c0_2 to %dim step %c1_3 {
    %c0_4 = arith.constant 0 : index
    %c1_5 = arith.constant 1 : index
    scf.for %arg2 = %c0_4 to %dim_0 step %c1_5 {
      %5 = llvm.mlir.addressof @test.text3 : !llvm.ptr
      %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
      %c0_6 = arith.constant 0 : index
      %c1_7 = arith.constant 1 : index
      scf.for %arg3 = %c0_6 to %dim_1 step %c1_7 {
        %9 = memref.load %arg0[%arg1, %arg2, %arg3] : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
        %10 = arith.extsi %9 : i32 to i64
        %11 = llvm.mlir.addressof @test.text4 : !llvm.ptr
        %12 = llvm.call @printf(%11, %10) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
      }
      %7 = llvm.mlir.addressof @test.text5 : !llvm.ptr
      %8 = llvm.call @printf(%7) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
    }
  }
  return
}
llvm.mlir.global private constant @test.text2(" (%lldx%lldx%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %lld\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
