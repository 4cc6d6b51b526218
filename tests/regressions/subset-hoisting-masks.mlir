// Guards against a defect: loop-invariant-subset-hoisting gives wrong values.
//
// result 0 at [0, 0, 0]: expected 1, got 0; 8 of 16 elements differ; at SVL 128
// with VL 128

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 1 1 1 1 ], got [ 0 0 0 0 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(loop-invariant-subset-hoisting))' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: index, %arg1: tensor<2x?x?xf32>) -> tensor<2x?x?xf32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c0, %c0 : vector<2x4xi1>
    %1 = scf.for %arg2 = %c0 to %c0 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2x?x?xf32>) {
      %2 = vector.transfer_read %arg3[%c0, %arg0, %c0], %cst, %0 {in_bounds = [true, true]} : tensor<2x?x?xf32>, vector<2x4xf32>
      %3 = vector.extract %2[1, 3] : f32 from vector<2x4xf32>
      %4 = arith.fptosi %3 : f32 to i32
      %5 = arith.sitofp %4 : i32 to f32
      %6 = vector.broadcast %5 : f32 to vector<2x4xf32>
      %7 = vector.transfer_write %6, %arg3[%c0, %arg0, %c0] {in_bounds = [true, true]} : vector<2x4xf32>, tensor<2x?x?xf32>
      scf.yield %7 : tensor<2x?x?xf32>
    } {target0}
    return %1 : tensor<2x?x?xf32>
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 (2x2x4):
// CHECK-NEXT: [ 1 1 1 1 ]
// CHECK-NEXT: [ 1 1 1 1 ]
// CHECK-NEXT: [ 1 1 1 1 ]
// CHECK-NEXT: [ 1 1 1 1 ]

func.func private @kernel(index, memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>) -> memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
memref.global "private" constant @test.data0 : memref<2x2x4xf32> = dense<1.000000e+00>
func.func @main() {
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<2x2x4xf32>
  %0 = memref.get_global @test.data0 : memref<2x2x4xf32>
  memref.copy %0, %alloc : memref<2x2x4xf32> to memref<2x2x4xf32>
  %cast = memref.cast %alloc : memref<2x2x4xf32> to memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
  %1 = call @kernel(%c0, %cast) : (index, memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>) -> memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
  %2 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_3d_f32(%1) : (memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_3d_f32(%arg0: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
  %1 = arith.index_cast %dim_0 : index to i64
  %c2 = arith.constant 2 : index
  %dim_1 = memref.dim %arg0, %c2 : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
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
        %9 = memref.load %arg0[%arg1, %arg2, %arg3] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
        %10 = arith.extf %9 : f32 to f64
        %cst = arith.constant 0.000000e+00 : f64
        %11 = arith.addf %10, %cst : f64
        %12 = llvm.mlir.addressof @test.text4 : !llvm.ptr
        %13 = llvm.call @printf(%12, %11) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
      }
      %7 = llvm.mlir.addressof @test.text5 : !llvm.ptr
      %8 = llvm.call @printf(%7) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
    }
  }
  return
}
llvm.mlir.global private constant @test.text2(" (%lldx%lldx%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %.9g\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(loop-invariant-subset-hoisting)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 0>},
    {argument = 1, shape = array<i64: 2, 2, 4>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
