// Guards against a defect: llvm-backend gives wrong values.
//
// argument 2 at [0, 0, 0, 0, 0, 1]: expected 0.8427008, got 1; 1 of 2 elements
// differ (beyond an error of 8.9e-06); at SVL 128 with VL 256

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 0.842700779 0.842700779 ], got [ 0.842700779 1 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally}),convert-vector-to-llvm{enable-arm-sve},convert-math-to-llvm,convert-math-to-libm,convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false -filetype=obj -o kernel.o
// RUN: mlir-opt main.mlir --finalize-memref-to-llvm=use-generic-functions --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -mtriple=aarch64-unknown-linux-gnu -filetype=obj -o main.o
// RUN: ld.lld main.o kernel.o %{runtime} -o test.exe
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=16,sve-default-vector-length=32 ./test.exe \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4, d5)>
module {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<1x1x1x1x1x2xf32>, %arg2: memref<1x1x1x1x1x2xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    linalg.fill {target1} ins(%cst : f32) outs(%arg0 : memref<1xf32>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : memref<1x1x1x1x1x2xf32>) outs(%arg2 : memref<1x1x1x1x1x2xf32>) attrs =  {target0} {
    ^bb0(%in: f32, %out: f32):
      %0 = math.erf %in : f32
      linalg.yield %0 : f32
    }
    return
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.interchange %0 iterator_interchange = [5, 3, 2, 4, 1, 0] : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %1 tile_sizes [0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op vector_sizes [2, 2, 2, 2, 1, 4] : !transform.any_op
      %2 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op_0, %loops_1 = transform.structured.tile_using_for %2 tile_sizes [[1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    }
    transform.yield 
  }
}

//--- main.mlir
// Values that are near enough print as those expected (inexact arithmetic: compared within errors of up to 8.9e-06).
// CHECK-LABEL: after call 0:
// CHECK-NEXT: argument 0 (1):
// CHECK-NEXT: [ 1 ]
// CHECK-NEXT: argument 1 (1x1x1x1x1x2):
// CHECK-NEXT: [ 1 1 ]
// CHECK-NEXT: argument 2 (1x1x1x1x1x2):
// CHECK-NEXT: [ 0.842700779 0.842700779 ]

func.func private @kernel(memref<?xf32, strided<[?], offset: ?>>, memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>, memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>)
memref.global "private" constant @test.data0 : memref<1xf32> = dense<1.000000e+00>
memref.global "private" constant @test.data1 : memref<1x1x1x1x1x2xf32> = dense<1.000000e+00>
memref.global "private" constant @test.data2 : memref<1x1x1x1x1x2xf32> = dense<1.000000e+00>
memref.global "private" constant @test.data3 : memref<1x1x1x1x1x2xf32> = dense<0.842700779>
memref.global "private" constant @test.data4 : memref<1x1x1x1x1x2xf64> = dense<8.9039094746112823E-6>
func.func @main() {
  %alloc = memref.alloc() : memref<1xf32>
  %0 = memref.get_global @test.data0 : memref<1xf32>
  memref.copy %0, %alloc : memref<1xf32> to memref<1xf32>
  %cast = memref.cast %alloc : memref<1xf32> to memref<?xf32, strided<[?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<1x1x1x1x1x2xf32>
  %1 = memref.get_global @test.data1 : memref<1x1x1x1x1x2xf32>
  memref.copy %1, %alloc_0 : memref<1x1x1x1x1x2xf32> to memref<1x1x1x1x1x2xf32>
  %cast_1 = memref.cast %alloc_0 : memref<1x1x1x1x1x2xf32> to memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %alloc_2 = memref.alloc() : memref<1x1x1x1x1x2xf32>
  %2 = memref.get_global @test.data2 : memref<1x1x1x1x1x2xf32>
  memref.copy %2, %alloc_2 : memref<1x1x1x1x1x2xf32> to memref<1x1x1x1x1x2xf32>
  %cast_3 = memref.cast %alloc_2 : memref<1x1x1x1x1x2xf32> to memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  call @kernel(%cast, %cast_1, %cast_3) : (memref<?xf32, strided<[?], offset: ?>>, memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>, memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>) -> ()
  %3 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %5 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_f32(%cast) : (memref<?xf32, strided<[?], offset: ?>>) -> ()
  %7 = llvm.mlir.addressof @test.text6 : !llvm.ptr
  %8 = llvm.call @printf(%7) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_6d_f32(%cast_1) : (memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>) -> ()
  %9 = memref.get_global @test.data3 : memref<1x1x1x1x1x2xf32>
  %10 = memref.get_global @test.data4 : memref<1x1x1x1x1x2xf64>
  %cast_4 = memref.cast %9 : memref<1x1x1x1x1x2xf32> to memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %cast_5 = memref.cast %10 : memref<1x1x1x1x1x2xf64> to memref<?x?x?x?x?x?xf64, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %11 = llvm.mlir.addressof @test.text8 : !llvm.ptr
  %12 = llvm.call @printf(%11) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_6d_f32_near(%cast_3, %cast_4, %cast_5) : (memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>, memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>, memref<?x?x?x?x?x?xf64, strided<[?, ?, ?, ?, ?, ?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("argument 0\00") {addr_space = 0 : i32}
func.func private @test.print_1d_f32(%arg0: memref<?xf32, strided<[?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?xf32, strided<[?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %1 = llvm.mlir.addressof @test.text2 : !llvm.ptr
  %2 = llvm.call @printf(%1, %0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  %3 = llvm.mlir.addressof @test.text3 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg1 = %c0_0 to %dim step %c1 {
    %7 = memref.load %arg0[%arg1] : memref<?xf32, strided<[?], offset: ?>>
    %8 = arith.extf %7 : f32 to f64
    %9 = llvm.mlir.addressof @test.text4 : !llvm.ptr
    %10 = llvm.call @printf(%9, %8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  }
  %5 = llvm.mlir.addressof @test.text5 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  return
}
llvm.mlir.global private constant @test.text2(" (%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %.9g\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text6("argument 1\00") {addr_space = 0 : i32}
func.func private @test.print_6d_f32(%arg0: memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %1 = arith.index_cast %dim_0 : index to i64
  %c2 = arith.constant 2 : index
  %dim_1 = memref.dim %arg0, %c2 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %2 = arith.index_cast %dim_1 : index to i64
  %c3 = arith.constant 3 : index
  %dim_2 = memref.dim %arg0, %c3 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %3 = arith.index_cast %dim_2 : index to i64
  %c4 = arith.constant 4 : index
  %dim_3 = memref.dim %arg0, %c4 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %4 = arith.index_cast %dim_3 : index to i64
  %c5 = arith.constant 5 : index
  %dim_4 = memref.dim %arg0, %c5 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %5 = arith.index_cast %dim_4 : index to i64
  %6 = llvm.mlir.addressof @test.text7 : !llvm.ptr
  %7 = llvm.call @printf(%6, %0, %1, %2, %3, %4, %5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64, i64, i64, i64) -> i32
  %c0_5 = arith.constant 0 : index
  %c1_6 = arith.constant 1 : index
  scf.for %arg1 = %c0_5 to %dim step %c1_6 {
    %c0_7 = arith.constant 0 : index
    %c1_8 = arith.constant 1 : index
    scf.for %arg2 = %c0_7 to %dim_0 step %c1_8 {
      %c0_9 = arith.constant 0 : index
      %c1_10 = arith.constant 1 : index
      scf.for %arg3 = %c0_9 to %dim_1 step %c1_10 {
        %c0_11 = arith.constant 0 : index
        %c1_12 = arith.constant 1 : index
        scf.for %arg4 = %c0_11 to %dim_2 step %c1_12 {
          %c0_13 = arith.constant 0 : index
          %c1_14 = arith.constant 1 : index
          scf.for %arg5 = %c0_13 to %dim_3 step %c1_14 {
            %8 = llvm.mlir.addressof @test.text3 : !llvm.ptr
            %9 = llvm.call @printf(%8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
            %c0_15 = arith.constant 0 : index
            %c1_16 = arith.constant 1 : index
            scf.for %arg6 = %c0_15 to %dim_4 step %c1_16 {
              %12 = memref.load %arg0[%arg1, %arg2, %arg3, %arg4, %arg5, %arg6] : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
              %13 = arith.extf %12 : f32 to f64
              %14 = llvm.mlir.addressof @test.text4 : !llvm.ptr
              %15 = llvm.call @printf(%14, %13) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
            }
            %10 = llvm.mlir.addressof @test.text5 : !llvm.ptr
            %11 = llvm.call @printf(%10) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
          }
        }
      }
    }
  }
  return
}
llvm.mlir.global private constant @test.text7(" (%lldx%lldx%lldx%lldx%lldx%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text8("argument 2\00") {addr_space = 0 : i32}
func.func private @test.print_6d_f32_near(%arg0: memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>, %arg1: memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>, %arg2: memref<?x?x?x?x?x?xf64, strided<[?, ?, ?, ?, ?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %1 = arith.index_cast %dim_0 : index to i64
  %c2 = arith.constant 2 : index
  %dim_1 = memref.dim %arg0, %c2 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %2 = arith.index_cast %dim_1 : index to i64
  %c3 = arith.constant 3 : index
  %dim_2 = memref.dim %arg0, %c3 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %3 = arith.index_cast %dim_2 : index to i64
  %c4 = arith.constant 4 : index
  %dim_3 = memref.dim %arg0, %c4 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %4 = arith.index_cast %dim_3 : index to i64
  %c5 = arith.constant 5 : index
  %dim_4 = memref.dim %arg0, %c5 : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
  %5 = arith.index_cast %dim_4 : index to i64
  %6 = llvm.mlir.addressof @test.text7 : !llvm.ptr
  %7 = llvm.call @printf(%6, %0, %1, %2, %3, %4, %5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64, i64, i64, i64) -> i32
  %c0_5 = arith.constant 0 : index
  %c1_6 = arith.constant 1 : index
  scf.for %arg3 = %c0_5 to %dim step %c1_6 {
    %c0_7 = arith.constant 0 : index
    %c1_8 = arith.constant 1 : index
    scf.for %arg4 = %c0_7 to %dim_0 step %c1_8 {
      %c0_9 = arith.constant 0 : index
      %c1_10 = arith.constant 1 : index
      scf.for %arg5 = %c0_9 to %dim_1 step %c1_10 {
        %c0_11 = arith.constant 0 : index
        %c1_12 = arith.constant 1 : index
        scf.for %arg6 = %c0_11 to %dim_2 step %c1_12 {
          %c0_13 = arith.constant 0 : index
          %c1_14 = arith.constant 1 : index
          scf.for %arg7 = %c0_13 to %dim_3 step %c1_14 {
            %8 = llvm.mlir.addressof @test.text3 : !llvm.ptr
            %9 = llvm.call @printf(%8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
            %c0_15 = arith.constant 0 : index
            %c1_16 = arith.constant 1 : index
            scf.for %arg8 = %c0_15 to %dim_4 step %c1_16 {
              %12 = memref.load %arg0[%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
              %13 = arith.extf %12 : f32 to f64
              %14 = memref.load %arg1[%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] : memref<?x?x?x?x?x?xf32, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
              %15 = arith.extf %14 : f32 to f64
              %16 = memref.load %arg2[%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] : memref<?x?x?x?x?x?xf64, strided<[?, ?, ?, ?, ?, ?], offset: ?>>
              %17 = arith.subf %13, %15 : f64
              %18 = math.absf %17 : f64
              %19 = arith.cmpf ole, %18, %16 : f64
              %20 = arith.select %19, %15, %13 : f64
              %21 = llvm.mlir.addressof @test.text4 : !llvm.ptr
              %22 = llvm.call @printf(%21, %20) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
            }
            %10 = llvm.mlir.addressof @test.text5 : !llvm.ptr
            %11 = llvm.call @printf(%10) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
          }
        }
      }
    }
  }
  return
}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 256}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"]
} {
}
