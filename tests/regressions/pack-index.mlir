// Guards against a defect: transform.structured.pack gives wrong values.
//
// result 0 at [0, 1]: expected 1, got 0; 1 of 2 elements differ; at SVL 128
// with VL 128

// XFAIL: *
// FAILS-WITH: FileCheck: expected [ 0 1 ], got [ 0 0 ]
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=decompose.mlir},transform-interpreter{entry-point=decompose},one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' > lowered.mlir
// RUN: cat main.mlir lowered.mlir \
// RUN:   | mlir-opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts -o whole.mlir
// RUN: %{limit} mlir-runner whole.mlir --link-nested-modules --entry-point-result=void --shared-libs=%{mlir_c_runner_utils} \
// RUN:   | FileCheck main.mlir
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @kernel(%arg0: tensor<1x2xi32>) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg0 : tensor<1x2xi32>) attrs =  {target0} {
    ^bb0(%out: i32):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i32
      linalg.yield %2 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
    }
    transform.yield 
  }
}

//--- main.mlir
// CHECK-LABEL: after call 0:
// CHECK-NEXT: result 0 (1x2):
// CHECK-NEXT: [ 0 1 ]

func.func private @kernel(memref<?x?xi32, strided<[?, ?], offset: ?>>) -> memref<?x?xi32, strided<[?, ?], offset: ?>>
memref.global "private" constant @test.data0 : memref<1x2xi32> = dense<1>
func.func @main() {
  %alloc = memref.alloc() : memref<1x2xi32>
  %0 = memref.get_global @test.data0 : memref<1x2xi32>
  memref.copy %0, %alloc : memref<1x2xi32> to memref<1x2xi32>
  %cast = memref.cast %alloc : memref<1x2xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  %1 = call @kernel(%cast) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> memref<?x?xi32, strided<[?, ?], offset: ?>>
  %2 = llvm.mlir.addressof @test.text0 : !llvm.ptr
  %3 = llvm.call @printf(%2) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  %4 = llvm.mlir.addressof @test.text1 : !llvm.ptr
  %5 = llvm.call @printf(%4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  call @test.print_2d_i32(%1) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> ()
  return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @test.text0("\0Aafter call 0:\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text1("result 0\00") {addr_space = 0 : i32}
func.func private @test.print_2d_i32(%arg0: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<?x?xi32, strided<[?, ?], offset: ?>>
  %0 = arith.index_cast %dim : index to i64
  %c1 = arith.constant 1 : index
  %dim_0 = memref.dim %arg0, %c1 : memref<?x?xi32, strided<[?, ?], offset: ?>>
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
      %8 = memref.load %arg0[%arg1, %arg2] : memref<?x?xi32, strided<[?, ?], offset: ?>>
      %9 = arith.extsi %8 : i32 to i64
      %10 = llvm.mlir.addressof @test.text4 : !llvm.ptr
      %11 = llvm.call @printf(%10, %9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
    }
    %6 = llvm.mlir.addressof @test.text5 : !llvm.ptr
    %7 = llvm.call @printf(%6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  }
  return
}
llvm.mlir.global private constant @test.text2(" (%lldx%lld):\0A\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text3("[\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text4(" %lld\00") {addr_space = 0 : i32}
llvm.mlir.global private constant @test.text5(" ]\0A\00") {addr_space = 0 : i32}

//--- decompose.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @decompose(%root: !transform.any_op {transform.readonly}) {
    %packs = transform.structured.match ops{["linalg.pack"]} in %root
      : (!transform.any_op) -> !transform.op<"linalg.pack">
    transform.structured.lower_pack %packs {lowerPadLikeWithInsertSlice = false}
      : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">,
         !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    %unpacks = transform.structured.match ops{["linalg.unpack"]} in %root
      : (!transform.any_op) -> !transform.op<"linalg.unpack">
    transform.structured.lower_unpack %unpacks {lowerUnpadLikeWithExtractSlice = false}
      : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">,
         !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">,
         !transform.op<"tensor.extract_slice">)
    %softmaxes = transform.structured.match ops{["linalg.softmax"]} in %root
      : (!transform.any_op) -> !transform.any_op
    transform.structured.decompose_interface %softmaxes
      : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
