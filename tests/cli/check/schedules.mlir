// RUN: not tilefuzz check %s --pipeline 'one-shot-bufferize{bufferize-function-boundaries},buffer-results-to-out-params{modify-public-functions}' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SIGNATURE
// SIGNATURE: unsupported
// SIGNATURE-NEXT: buffer-results-to-out-params changed the function's signature
// SIGNATURE: no case reached a pass or a finding

// RUN: not tilefuzz check %s --pipeline 'symbol-privatize,symbol-dce' | FileCheck %s --check-prefix=GONE
// GONE: symbol-dce removed the function

// RUN: not tilefuzz check %s --pipeline transform-interpreter | FileCheck %s --check-prefix=REFUSED
// REFUSED: refused

// Buffers are owed their frees only after the step that adds those, although
// the IR from before it is interpreted later, for its parallel loop.
// RUN: tilefuzz check %s --pipeline 'one-shot-bufferize{bufferize-function-boundaries},buffer-deallocation-pipeline'

// A function pass needs no nesting, and a schedule may do all the lowering.
// RUN: tilefuzz check %s --pipeline tilefuzz-fuse-slices,tilefuzz-lower-to-sme,canonicalize

func.func @kernel(%x: tensor<4xi32>) -> tensor<4xi32> {
  %e = tensor.empty() : tensor<4xi32>
  %sum = linalg.add ins(%x, %x : tensor<4xi32>, tensor<4xi32>) outs(%e : tensor<4xi32>) -> tensor<4xi32>
  %r = scf.forall (%i) in (1) shared_outs(%o = %x) -> tensor<4xi32> {
    %p = linalg.mul ins(%sum, %sum : tensor<4xi32>, tensor<4xi32>) outs(%o : tensor<4xi32>) -> tensor<4xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %o[0] [4] [1] : tensor<4xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}
