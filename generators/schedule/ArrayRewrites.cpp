// Stock transformations of linalg ops, tensors and buffers.

#include "generators/schedule/Rewrites.h"

namespace tilefuzz::generators {

static void multiBuffer(PartialSchedule &partial, llvm::StringRef text) {
  Script &script = partial.script;
  script.apply("memref.multibuffer",
               script.cast(script.matchOps("memref.alloc"), "memref.alloc"),
               text);
}

static void allocasToGlobals(PartialSchedule &partial, llvm::StringRef text) {
  Script &script = partial.script;
  script.apply(text,
               script.cast(script.matchOps("memref.alloca"), "memref.alloca"),
               "", 2);
}

static void emptiesToAllocations(PartialSchedule &partial,
                                 llvm::StringRef text) {
  Script &script = partial.script;
  Handle empties = script.cast(script.matchOps("tensor.empty"), "tensor.empty");
  script.add(text + " " + empties.name, empties,
             getHandleType("bufferization.alloc_tensor"));
}

/// `text` is the name of the targets, and the attributes.
static void bufferizeToAllocation(PartialSchedule &partial,
                                  llvm::StringRef text) {
  auto [name, rest] = text.split(' ');
  Handle targets = partial.script.matchOps(name);
  partial.script.addLine({"!transform.any_value", handleType.str()},
                         "structured.bufferize_to_allocation " + targets.name +
                             " " + rest + " : " + targets.type);
}

static void promoteTensor(PartialSchedule &partial, llvm::StringRef text) {
  Script &script = partial.script;
  Handle ops = script.match("interface{LinalgOp}");
  Handle operand = script
                       .add("get_operand " + ops.name + "[" + text + "]", ops,
                            std::string("!transform.any_value"))
                       .front();
  script.applyBare("structured.promote_tensor", operand, "", 1);
}

static constexpr NamedRewriteRow arrayRewrites[] = {
    {"linalg.generic type.tensor",
     6,
     {pass, "test-linalg-decompose-ops<|{remove-dead-args-and-results}>"}},
    {"linalg. type.tensor",
     14,
     {pass,
      "linalg-generalize-named-ops,test-linalg-elementwise-fusion-"
      "patterns{fuse-generic-ops}",
      Generics | Reshapes}},
    {"linalg. tensor.expand_shape|tensor.collapse_shape",
     20,
     {pass,
      "<|linalg-generalize-named-ops,>test-linalg-elementwise-fusion-"
      "patterns{fuse-with-reshape-by-<expansion|collapsing>}",
      Generics}},
    {"linalg.pack|linalg.unpack",
     50,
     {pass,
      "<|linalg-generalize-named-ops,|linalg-generalize-named-ops,>test-linalg-"
      "data-layout-propagation",
      Generics}},
    {"linalg. tensor.extract_slice",
     3,
     {pass, "linalg-generalize-named-ops,test-linalg-data-layout-propagation",
      Generics | Pads}},
    {"linalg.pack|linalg.unpack",
     20,
     {pass,
      "test-linalg-transform-patterns{test-<simplify-pack-unpack-patterns|"
      "decompose-linalg-pack|decompose-tensor-unpack|fold-into-pack-and-"
      "unpack>}",
      Pads | Slices | Reshapes}},
    {"linalg. tensor.pad",
     8,
     {pass, "linalg-generalize-named-ops,test-linalg-pad-fusion",
      Slices | Generics}},
    {"tensor.pad tensor.extract_slice",
     10,
     {pass, "test-linalg-transform-patterns{test-swap-subtensor-padtensor}"}},
    {"linalg. tensor.extract_slice",
     8,
     {pass, "test-linalg-transform-patterns{test-<bubble-up-extract-slice-op-"
            "pattern|swap-extract-slice-with-fill-pattern>}"}},
    {"linalg.generic",
     3,
     {pass, "test-linalg-transform-patterns{test-erase-<unused-operands-and-"
            "results|unnecessary-inputs>}"}},
    {"linalg.mat|linalg.batch|linalg.vecmat size.1",
     24,
     {pass, "test-linalg-rank-reduce-contraction-ops", Reshapes}},
    {"linalg.generic size.1",
     3,
     {pass, "test-linalg-drop-unit-dims", Reshapes}},
    {"linalg. type.tensor",
     2,
     {pass,
      "linalg-generalize-named-ops,linalg-detensorize<|{aggressive-mode}>",
      Generics}},
    {"linalg.conv|linalg.depthwise|linalg.pooling",
     14,
     {pass, "linalg-generalize-named-ops,linalg-specialize-generic-ops"}},
    {"linalg. !linalg.generic",
     12,
     {pass, "linalg-morph-ops{named-to-category}"}},
    {"linalg.", 2, {pass, "linalg-morph-ops{named-to-category}"}},
    {"linalg. scf.for tensor.extract_slice",
     3,
     {pass, "test-linalg-greedy-fusion"}},
    {"linalg.depthwise type.tensor",
     12,
     {pass, "simplify-depthwise-conv", Reshapes}},
    {"linalg.matmul type.tensor",
     2,
     {pass,
      "linalg-block-pack-matmul{block-factors=2,2,2 <allow-padding=false|"
      "mnk-padded-multiples=4,4,4>}",
      Packs | Generics}},
    {"linalg.softmax",
     40,
     {onOps, "structured.decompose_interface linalg.softmax",
      Linalg | Generics}},
    {"linalg.",
     8,
     {onLinalgOps<1>, "structured.convert_to_loops", ForLoops},
     Tensors},
    {"linalg.copy",
     3,
     {onOps, "structured.linalg_copy_to_memref linalg.copy"},
     Tensors},
    {"linalg. type.tensor", 1, {promoteTensor, "0"}},

    {"tensor.expand_shape|tensor.collapse_shape",
     10,
     {pass, "test-tensor-transform-patterns{test-<expand-shape-bubbling|fold-"
            "extract-from-collapse-shape|reassociative-reshape-folding>}"}},
    {"tensor.collapse_shape tensor.extract_slice",
     20,
     {pass,
      "test-tensor-transform-patterns{test-rewrite-extract-slice-from-"
      "collapse-shape<| use-foreach>}",
      ForLoops}},
    {"tensor.expand_shape|tensor.collapse_shape tensor.extract_slice",
     16,
     {patterns, "tensor.bubble_up_extract_slice"}},
    {"tensor.extract_slice|tensor.insert_slice",
     4,
     {patterns, "tensor.fold_tensor_subset_ops"}},
    {"tensor.extract_slice",
     1,
     {pass,
      "test-tensor-transform-patterns{test-fold-constant-extract-slice}"}},
    {"tensor.generate",
     8,
     {onOps, "structured.rewrite_in_destination_passing_style tensor.generate",
      Linalg | Generics}},
    {"tensor.from_elements",
     8,
     {onOps,
      "structured.rewrite_in_destination_passing_style tensor.from_elements"}},
    {"tensor.pad",
     4,
     {bufferizeToAllocation,
      "tensor.pad <|"
      "{memcpy_op = \"linalg.copy\"}>",
      Buffers | Allocations}},
    {"tensor.insert",
     2,
     {bufferizeToAllocation, "tensor.insert <|{bufferize_destination_only}>",
      Buffers | Allocations}},
    {"scf.for tensor.pad",
     8,
     {onOps, "tensor.make_loop_independent tensor.pad {num_loops = 1}"}},
    {"scf.for tensor.empty",
     1,
     {onOps, "tensor.make_loop_independent tensor.empty {num_loops = 1}"}},
    {"tensor.dim", 2, {pass, "resolve-ranked-shaped-type-result-dims"}},
    {"tensor.empty",
     1,
     {emptiesToAllocations, "bufferization.empty_tensor_to_alloc_tensor"}},
    {"tensor.empty tensor.insert_slice|bufferization.materialize",
     4,
     {onFunctionBare, "bufferization.eliminate_empty_tensors"}},

    {"memref.load|memref.store|vector.load|vector.transfer",
     8,
     {modulePass, "flatten-memref", Slices},
     Tensors},
    {"memref.subview", 4, {modulePass, "test-compose-subview"}},
    {"memref.subview|memref.expand|memref.collapse|memref.extract_strided|"
     "memref.reinterpret|memref.assume",
     8,
     {patterns, "memref.<expand_strided_metadata|fold_memref_alias_ops>"}},
    {"memref.reshape|memref.atomic", 12, {modulePass, "memref-expand"}},
    {"memref.reshape|memref.atomic", 4, {patterns, "memref.expand_ops"}},
    {"memref.realloc", 20, {modulePass, "expand-realloc"}},
    {"memref.memory_space_cast",
     20,
     {modulePass, "bubble-down-memory-space-casts"}},
    {"memref.alloc affine.", 2, {modulePass, "normalize-memrefs"}},
    {"memref.alloc scf.for",
     3,
     {modulePass, "test-multi-buffering{multiplier=<2|3>}"},
     anyParallel},
    {"memref.alloc scf.for", 1, {multiBuffer, "{factor = 2}"}, anyParallel},
    {"memref.alloc memref.dealloc",
     2,
     {patterns, "memref.alloc_to_alloca<| size_limit(64)>"}},
    {"memref.alloca scf.for",
     2,
     {onOps, "memref.make_loop_independent memref.alloca {num_loops = 1}"}},
    {"memref.alloca",
     2,
     {allocasToGlobals, "memref.alloca_to_global"},
     anyParallel},
    {"memref.alloc scf.for",
     1,
     {onFunctionBare, "bufferization.buffer_loop_hoisting"},
     Frees},
    {"memref.alloc",
     2,
     {pass, "promote-buffers-to-stack{max-alloc-size-in-bytes=64 max-rank-of-"
            "allocated-memref=2}"},
     Frees},
    {"func.call type.memref",
     6,
     {modulePass, "buffer-results-to-out-params<|{hoist-static-allocs}|{hoist-"
                  "dynamic-allocs}|{add-result-attr}>"},
     Tensors},
    {"func.call type.memref",
     3,
     {modulePass, "drop-equivalent-buffer-results"}},
    {"bufferization.dealloc !bufferization.dealloc_tensor",
     30,
     {modulePass, "<|buffer-deallocation-simplification,>bufferization-lower-"
                  "deallocations"}},
};

llvm::ArrayRef<NamedRewriteRow> getArrayRewrites() { return arrayRewrites; }

} // namespace tilefuzz::generators
