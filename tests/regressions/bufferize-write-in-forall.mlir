// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected memref.alloc

// one-shot-bufferize introduces a race. Each iteration fills the same part of
// %scratch, and so needs a buffer of its own, though nothing reads it.
// CHECK: scf.forall
// CHECK: memref.alloc
#map = affine_map<(d0) -> (d0)>
func.func @kernel(%scratch: tensor<2xindex>, %out: tensor<2xindex>) -> tensor<2xindex> {
  %0 = scf.forall (%i) in (2) shared_outs(%shared = %out) -> (tensor<2xindex>) {
    %part = tensor.extract_slice %scratch[0] [1] [1] : tensor<2xindex> to tensor<1xindex>
    %own = linalg.fill ins(%i : index) outs(%part : tensor<1xindex>) -> tensor<1xindex>
    %tile = tensor.extract_slice %shared[%i] [1] [1] : tensor<2xindex> to tensor<1xindex>
    %new = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%own : tensor<1xindex>) outs(%tile : tensor<1xindex>) {
    ^bb0(%unread: index, %old: index):
      linalg.yield %i : index
    } -> tensor<1xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %new into %shared[%i] [1] [1] : tensor<1xindex> into tensor<2xindex>
    }
  }
  return %0 : tensor<2xindex>
}
