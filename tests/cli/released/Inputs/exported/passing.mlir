// The schedule must not change what @kernel computes.

// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} tilefuzz-opt kernel.mlir --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-slices),func.func(tilefuzz-fuse-buffers{tile-sizes=7,3 loop-type=for}),func.func(tilefuzz-promote-views),func.func(tilefuzz-hoist-buffers),func.func(tilefuzz-vectorize),func.func(tilefuzz-hoist-accumulators))' \
// RUN:   | %{limit} tilefuzz-opt --pass-pipeline='builtin.module(tilefuzz-lower-to-sme)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O0 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false -filetype=obj -o kernel.o
// RUN: mlir-opt main.mlir --finalize-memref-to-llvm=use-generic-functions --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -mtriple=aarch64-unknown-linux-gnu -filetype=obj -o main.o
// RUN: ld.lld main.o kernel.o %{runtime} -o test.exe
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=16,sve-default-vector-length=256 ./test.exe \
// RUN:   | FileCheck main.mlir
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=32,sve-default-vector-length=256 ./test.exe \
// RUN:   | FileCheck main.mlir
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=64,sve-default-vector-length=64 ./test.exe \
// RUN:   | FileCheck main.mlir
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=128,sve-default-vector-length=128 ./test.exe \
// RUN:   | FileCheck main.mlir
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=256,sve-default-vector-length=128 ./test.exe \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (3, s0)>
#map2 = affine_map<(d0)[s0] -> ((-d0 + s0) ceildiv 3)>
#map3 = affine_map<() -> ()>
module {
  func.func @kernel(%arg0: memref<?xf32>, %arg1: i1, %arg2: f32, %arg3: memref<?xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -1.000000e+00 : f32
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf32>
    %alloc = memref.alloc(%dim) : memref<?xf32>
    %alloc_1 = memref.alloc(%dim) : memref<?xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%alloc : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.mulf %in, %in : f32
      linalg.yield %1 : f32
    }
    linalg.fill ins(%cst : f32) outs(%alloc_1 : memref<?xf32>)
    %0 = affine.min #map1()[%dim]
    scf.for %arg4 = %c0 to %0 step %c1 {
      %1 = affine.apply #map2(%arg4)[%dim]
      %subview = memref.subview %alloc[%arg4] [%1] [3] : memref<?xf32> to memref<?xf32, strided<[3], offset: ?>>
      %subview_2 = memref.subview %alloc_1[%arg4] [%1] [3] : memref<?xf32> to memref<?xf32, strided<[3], offset: ?>>
      %alloc_3 = memref.alloc(%1) : memref<?xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%subview : memref<?xf32, strided<[3], offset: ?>>) outs(%alloc_3 : memref<?xf32>) {
      ^bb0(%in: f32, %out: f32):
        %2 = arith.negf %in : f32
        linalg.yield %2 : f32
      }
      scf.for %arg5 = %c0 to %1 step %c1 {
        %subview_4 = memref.subview %alloc_3[%arg5] [1] [1] : memref<?xf32> to memref<1xf32, strided<[1], offset: ?>>
        %subview_5 = memref.subview %subview_2[%arg5] [1] [1] : memref<?xf32, strided<[3], offset: ?>> to memref<1xf32, strided<[3], offset: ?>>
        %alloc_6 = memref.alloc() : memref<1xf32>
        linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%subview_5 : memref<1xf32, strided<[3], offset: ?>>) outs(%alloc_6 : memref<1xf32>) {
        ^bb0(%in: f32, %out: f32):
          %2 = arith.negf %in : f32
          linalg.yield %2 : f32
        }
        scf.for %arg6 = %c0 to %c1 step %c1 {
          %subview_7 = memref.subview %subview_4[%arg6] [1] [1] : memref<1xf32, strided<[1], offset: ?>> to memref<f32, strided<[], offset: ?>>
          %subview_8 = memref.subview %alloc_6[%arg6] [1] [1] : memref<1xf32> to memref<f32, strided<[], offset: ?>>
          scf.if %arg1 {
            %alloc_9 = memref.alloc() : memref<f32>
            linalg.generic {indexing_maps = [#map3, #map3], iterator_types = []} ins(%subview_7 : memref<f32, strided<[], offset: ?>>) outs(%alloc_9 : memref<f32>) {
            ^bb0(%in: f32, %out: f32):
              %2 = arith.negf %in : f32
              linalg.yield %2 : f32
            }
            linalg.generic {indexing_maps = [#map3, #map3], iterator_types = []} ins(%alloc_9 : memref<f32>) outs(%subview_8 : memref<f32, strided<[], offset: ?>>) {
            ^bb0(%in: f32, %out: f32):
              %2 = arith.mulf %in, %arg2 : f32
              %3 = arith.addf %2, %cst_0 : f32
              linalg.yield %3 : f32
            }
            memref.dealloc %alloc_9 : memref<f32>
          }
        }
        linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%alloc_6 : memref<1xf32>) outs(%subview_5 : memref<1xf32, strided<[3], offset: ?>>) {
        ^bb0(%in: f32, %out: f32):
          %2 = arith.negf %in : f32
          linalg.yield %2 : f32
        }
        %cast = memref.cast %alloc_6 : memref<1xf32> to memref<?xf32>
        memref.dealloc %cast : memref<?xf32>
      }
      memref.dealloc %alloc_3 : memref<?xf32>
    }
    linalg.elementwise kind=#linalg.elementwise_kind<negf> ins(%alloc_1 : memref<?xf32>) outs(%arg3 : memref<?xf32>)
    memref.dealloc %alloc : memref<?xf32>
    memref.dealloc %alloc_1 : memref<?xf32>
    return
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: argument 0 (8):
// CHECK-NEXT: [ -15 -7 2 -7 -4 -10 5 9 ]
// CHECK-NEXT: argument 3 (8):
// CHECK-NEXT: [ -1126 -246 -21 -246 -81 -501 -126 -406 ]

func.func private @kernel(memref<?xf32, strided<[?], offset: ?>>, i1, f32, memref<?xf32, strided<[?], offset: ?>>)
memref.global "private" constant @test.data0 : memref<8xf32> = dense<[-1.500000e+01, -7.000000e+00, 2.000000e+00, -7.000000e+00, -4.000000e+00, -1.000000e+01, 5.000000e+00, 9.000000e+00]>
memref.global "private" constant @test.data1 : memref<8xf32> = dense<[8.000000e+00, -2.000000e+00, 8.000000e+00, -1.000000e+00, -7.000000e+00, -7.000000e+00, -4.000000e+00, -8.000000e+00]>
func.func @main() {
  %alloc = memref.alloc() : memref<8xf32>
  %0 = memref.get_global @test.data0 : memref<8xf32>
  memref.copy %0, %alloc : memref<8xf32> to memref<8xf32>
  %cast = memref.cast %alloc : memref<8xf32> to memref<?xf32, strided<[?], offset: ?>>
  %true = arith.constant true
  %cst = arith.constant -5.000000e+00 : f32
  %alloc_0 = memref.alloc() : memref<8xf32>
  %1 = memref.get_global @test.data1 : memref<8xf32>
  memref.copy %1, %alloc_0 : memref<8xf32> to memref<8xf32>
  %cast_1 = memref.cast %alloc_0 : memref<8xf32> to memref<?xf32, strided<[?], offset: ?>>
  call @kernel(%cast, %true, %cst, %cast_1) : (memref<?xf32, strided<[?], offset: ?>>, i1, f32, memref<?xf32, strided<[?], offset: ?>>) -> ()
  %2 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_f32(%cast) : (memref<?xf32, strided<[?], offset: ?>>) -> ()
  %6 = llvm.mlir.addressof @test.text6 : !llvm.ptr
  %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_1d_f32(%cast_1) : (memref<?xf32, strided<[?], offset: ?>>) -> ()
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
    %cst = arith.constant 0.000000e+00 : f64
    %9 = arith.addf %8, %cst : f64
    %10 = llvm.mlir.addressof @test.text4 : !llvm.ptr
    %11 = llvm.call @printf(%10, %9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  }
  %5 = llvm.mlir.addressof @test.text5 : !llvm.ptr
  %6 = llvm.call @printf(%5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  return
}
llvm.mlir.global private constant @test.text2(" (%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %.9g\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text6("argument 3\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(tilefuzz-fuse-slices)",
    "func.func(tilefuzz-fuse-buffers{tile-sizes=7,3 loop-type=for})",
    "func.func(tilefuzz-promote-views)",
    "func.func(tilefuzz-hoist-buffers)",
    "func.func(tilefuzz-vectorize)",
    "func.func(tilefuzz-hoist-accumulators)"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 8>, values = array<i64: -15, -7, 2, -7, -4, -10, 5, 9>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: -5>},
    {argument = 3, shape = array<i64: 8>, values = array<i64: 8, -2, 8, -1, -7, -7, -4, -8>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 2048},
    {svl = 256, vl = 2048},
    {svl = 512, vl = 512},
    {svl = 1024, vl = 1024},
    {svl = 2048, vl = 1024}],
  tilefuzz.opt_level = 0,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.token = "tf3.chains+nests.pipeline.sme.1.3.wsme-frame-vl-above-svl.10ea3404",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
}
