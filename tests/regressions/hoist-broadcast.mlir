// Guards against a defect:
// transform.structured.hoist_redundant_vector_broadcasts gives wrong values.
//
// result 0 at []: expected -108, got -54; 1 of 1 elements differ; at SVL 128
// with VL 128, SVL 256 with VL 128, SVL 512 with VL 512, SVL 1024 with VL 256,
// SVL 2048 with VL 2048; data: mixed signs

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ -108 ], got [ -54 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = vector.broadcast %arg0 : i32 to vector<1xi32>
    %1 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %0) -> (vector<1xi32>) {
      %3 = vector.extract %arg2[0] : i32 from vector<1xi32>
      %4 = arith.addi %3, %3 : i32
      %5 = vector.broadcast %4 : i32 to vector<1xi32>
      scf.yield %5 : vector<1xi32>
    }
    %2 = vector.extract %1[0] : i32 from vector<1xi32>
    return %2 : i32
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 ():
// CHECK-NEXT: [ -108 ]

func.func private @kernel(i32) -> i32
func.func @main() {
  %c-27_i32 = arith.constant -27 : i32
  %0 = call @kernel(%c-27_i32) : (i32) -> i32
  %1 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %2 = llvm.call @printf(%1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %alloca = memref.alloca() : memref<i32>
  memref.store %0, %alloca[] : memref<i32>
  %cast = memref.cast %alloca : memref<i32> to memref<i32, strided<[], offset: ?>>
  %3 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %4 = llvm.call @printf(%3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_0d_i32(%cast) : (memref<i32, strided<[], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_0d_i32(%arg0: memref<i32, strided<[], offset: ?>>) {
  %0 = llvm.mlir.addressof @test.text2 : !llvm.ptr
  %1 = llvm.call @printf(%0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %2 = llvm.mlir.addressof @test.text3 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = memref.load %arg0[] : memref<i32, strided<[], offset: ?>>
  %5 = arith.extsi %4 : i32 to i64
  %6 = llvm.mlir.addressof @test.text4 : !llvm.ptr
  %7 = llvm.call @printf(%6, %5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  %8 = llvm.mlir.addressof @test.text5 : !llvm.ptr
  %9 = llvm.call @printf(%8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  return
}
llvm.mlir.global private constant @test.text2(" ():\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %lld\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128},
    {svl = 256, vl = 128},
    {svl = 512, vl = 512},
    {svl = 1024, vl = 256},
    {svl = 2048, vl = 2048}]
} {
}
