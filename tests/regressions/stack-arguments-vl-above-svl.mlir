// Guards against a defect: llvm-backend gives wrong values.
//
// argument 2 at [0, 0, 0]: expected 3, got 1; 1 of 9 elements differ; at SVL
// 128 with VL 256

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 3 3 3 ], got [ 1 3 3 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module()' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),transform-preload-library{transform-library-paths=prepare_vectors.mlir},transform-interpreter{entry-point=prepare_vectors},func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally}),convert-vector-to-llvm{enable-arm-sve},convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false -filetype=obj -o kernel.o
// RUN: mlir-opt main.mlir --finalize-memref-to-llvm=use-generic-functions --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | llc -mtriple=aarch64-unknown-linux-gnu -filetype=obj -o main.o
// RUN: ld.lld main.o kernel.o %{runtime} -o test.exe
// RUN: %{limit} %{qemu} -cpu max,sme_fa64=off,sme-default-vector-length=16,sve-default-vector-length=32 ./test.exe \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: vector<3x3x3xf32>, %arg1: memref<1x1x1xf32>, %arg2: memref<1x3x3xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<3x3xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<2x2x[4]xf32>
    %c0 = arith.constant 0 : index
    %dest, %accumulated_value = vector.scan <add>, %arg0, %cst {inclusive = false, reduction_dim = 2 : i64} : vector<3x3x3xf32>, vector<3x3xf32>
    %0 = vector.broadcast %accumulated_value : vector<3x3xf32> to vector<1x3x3xf32>
    vector.transfer_write %cst_0, %arg1[%c0, %c0, %c0] : vector<2x2x[4]xf32>, memref<1x1x1xf32>
    vector.transfer_write %0, %arg2[%c0, %c0, %c0] : vector<1x3x3xf32>, memref<1x3x3xf32>
    return
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: argument 1 (1x1x1):
// CHECK-NEXT: [ 1 ]
// CHECK-NEXT: argument 2 (1x3x3):
// CHECK-NEXT: [ 3 3 3 ]
// CHECK-NEXT: [ 3 3 3 ]
// CHECK-NEXT: [ 3 3 3 ]

func.func private @kernel(vector<3x3x3xf32>, memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>)
memref.global "private" constant @test.data0 : memref<1x1x1xf32> = dense<1.000000e+00>
memref.global "private" constant @test.data1 : memref<1x3x3xf32> = dense<1.000000e+00>
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : vector<3x3x3xf32>
  %alloc = memref.alloc() : memref<1x1x1xf32>
  %0 = memref.get_global @test.data0 : memref<1x1x1xf32>
  memref.copy %0, %alloc : memref<1x1x1xf32> to memref<1x1x1xf32>
  %cast = memref.cast %alloc : memref<1x1x1xf32> to memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
  %alloc_0 = memref.alloc() : memref<1x3x3xf32>
  %1 = memref.get_global @test.data1 : memref<1x3x3xf32>
  memref.copy %1, %alloc_0 : memref<1x3x3xf32> to memref<1x3x3xf32>
  %cast_1 = memref.cast %alloc_0 : memref<1x3x3xf32> to memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
  call @kernel(%cst, %cast, %cast_1) : (vector<3x3x3xf32>, memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>) -> ()
  %2 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_3d_f32(%cast) : (memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>) -> ()
  %6 = llvm.mlir.addressof @test.text6 : !llvm.ptr
  %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_3d_f32(%cast_1) : (memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("argument 1\00") {addr_space = 0 : i32}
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
        %11 = llvm.mlir.addressof @test.text4 : !llvm.ptr
        %12 = llvm.call @printf(%11, %10) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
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
llvm.mlir.global private constant @test.text6("argument 2\00") {addr_space = 0 : i32}

//--- prepare_vectors.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @prepare_vectors(%root: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %root {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.sink_ops
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.apply_patterns to %root {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = "outerproduct"
      transform.apply_patterns.vector.lower_scan
    } : !transform.any_op
    transform.yield
  }
}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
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
