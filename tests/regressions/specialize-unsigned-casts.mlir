// Guards against a defect: linalg-specialize-generic-ops (pattern
// mlir::linalg::LinalgSpecializationPattern) gives wrong values.
//
// result 0 at [0, 0, 0]: expected 4294967270, got -26; 1 of 1 elements differ;
// at SVL 128 with VL 128

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 4294967270 ], got [ -26 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(linalg-specialize-generic-ops))' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @kernel(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x1x1xi64>) -> tensor<1x1x1xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%arg2 : tensor<1x1x1xi64>) {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extui %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<1x1x1xi64>
    return %0 : tensor<1x1x1xi64>
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 (1x1x1):
// CHECK-NEXT: [ 4294967270 ]

func.func private @kernel(memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>, memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>, memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>) -> memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>
memref.global "private" constant @test.data0 : memref<1x1x1xi32> = dense<-27>
memref.global "private" constant @test.data1 : memref<1x1x1xi32> = dense<1>
memref.global "private" constant @test.data2 : memref<1x1x1xi64> = dense<1>
func.func @main() {
  %alloc = memref.alloc() : memref<1x1x1xi32>
  %0 = memref.get_global @test.data0 : memref<1x1x1xi32>
  memref.copy %0, %alloc : memref<1x1x1xi32> to memref<1x1x1xi32>
  %cast = memref.cast %alloc : memref<1x1x1xi32> to memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<1x1x1xi32>
  %1 = memref.get_global @test.data1 : memref<1x1x1xi32>
  memref.copy %1, %alloc_0 : memref<1x1x1xi32> to memref<1x1x1xi32>
  %cast_1 = memref.cast %alloc_0 : memref<1x1x1xi32> to memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %alloc_2 = memref.alloc() : memref<1x1x1xi64>
  %2 = memref.get_global @test.data2 : memref<1x1x1xi64>
  memref.copy %2, %alloc_2 : memref<1x1x1xi64> to memref<1x1x1xi64>
  %cast_3 = memref.cast %alloc_2 : memref<1x1x1xi64> to memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>
  %3 = call @kernel(%cast, %cast_1, %cast_3) : (memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>, memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>, memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>) -> memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>
  %4 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %6 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_3d_i64(%3) : (memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_3d_i64(%arg0: memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>
  %1 = arith.index_cast %dim_0 : index to i64
  %c2 = arith.constant 2 : index
  %dim_1 = memref.dim %arg0, %c2 : memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>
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
        %9 = memref.load %arg0[%arg1, %arg2, %arg3] : memref<?x?x?xi64, strided<[?, ?, ?], offset: ?>>
        %10 = llvm.mlir.addressof @test.text4 : !llvm.ptr
        %11 = llvm.call @printf(%10, %9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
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
    "func.func(linalg-specialize-generic-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -27>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
