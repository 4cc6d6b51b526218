// Chooses the steps of the plain lowering. They are chosen before any runs, so
// each condition also covers what the steps before it may create.

#include "tilefuzz/Lowering.h"

#include "passes/lowering/Contents.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

class StepList {
public:
  StepList(ModuleOp module, Target target)
      : in(module), onSme(target == Target::Sme) {}

  std::vector<std::string> build() && {
    // Bufferization comes first: any pass that folds can miscompile masked
    // transfers on tensors.
    addBufferization();
    addLoops();
    addVectorPreparation();
    if (onSme)
      addArmSme();
    addControlFlow();
    if (onSme)
      addStreamingMode();
    addConversionsToLlvm();
    return std::move(steps);
  }

private:
  void add(bool needed, StringRef step) {
    if (needed)
      steps.push_back(step.str());
  }
  void addOnFunctions(bool needed, StringRef step) {
    add(needed, ("func.func(" + step + ")").str());
  }

  bool hasAggregates() const {
    return in.has({"linalg.pack", "linalg.unpack", "linalg.softmax"});
  }
  bool makesLoops() const {
    return in.has(
               {"linalg", "tensor.pad", "tensor.generate", "tensor.splat"}) ||
           in.elementwiseOnTensors;
  }
  bool hasTransfers() const {
    return in.has({"vector.transfer_read", "vector.transfer_write",
                   "affine.vector_load", "affine.vector_store"});
  }
  bool makesViews() const {
    return in.has({"tensor", "memref.subview", "memref.expand_shape",
                   "memref.collapse_shape", "memref.extract_strided_metadata",
                   "memref.realloc"}) ||
           hasAggregates() || in.illegalTiles;
  }

  void addBufferization();
  void addLoops();
  void addVectorPreparation();
  void addArmSme();
  void addControlFlow();
  void addStreamingMode();
  void addConversionsToLlvm();

  const Contents in;
  const bool onSme;
  std::vector<std::string> steps;
};

} // namespace

void StepList::addBufferization() {
  add(hasAggregates(), "tilefuzz-decompose");
  add(in.elementwiseOnTensors, "convert-elementwise-to-linalg");
  add(in.tensors, "one-shot-bufferize{bufferize-function-boundaries "
                  "function-boundary-type-conversion=identity-layout-map "
                  "allow-return-allocs-from-loops}");
  add(in.has({"memref.realloc"}), "expand-realloc");
  add(in.has({"bufferization.to_tensor", "bufferization.to_buffer"}),
      "canonicalize");
  add(in.has({"bufferization.dealloc", "bufferization.clone"}),
      "convert-bufferization-to-memref");
}

void StepList::addLoops() {
  // Pointers that are already lowered would keep their address space.
  add(in.memorySpaces && !in.has({"llvm"}), "tilefuzz-drop-memory-spaces");
  // Inside these, expand-strided-metadata makes invalid affine symbols.
  add(in.has({"affine.for", "affine.parallel", "affine.if"}), "lower-affine");
  add(makesLoops(), "convert-linalg-to-loops");
  add(in.has({"memref.reshape", "tensor.reshape"}), "memref-expand");
  add(in.has({"complex"}), "convert-complex-to-standard");
  add(in.has({"math.clampf"}), "math-expand-ops{ops=clampf}");
  add(in.has({"math.ipowi"}), "convert-math-to-funcs");
}

void StepList::addVectorPreparation() {
  // A scalable vector cannot cross a change of streaming mode, and affine ops
  // cannot be inlined into a loop.
  add(onSme && in.scalableSignatures && in.has({"affine"}), "lower-affine");
  add(onSme && in.scalableSignatures, "inline{default-pipeline=cse}");
  addOnFunctions(in.maskedMemoryOps, "lower-vector-mask");
  add(in.scalableContractions || in.has({"vector.scan"}),
      "tilefuzz-prepare-vectors");
  addOnFunctions(in.has({"vector.multi_reduction"}),
                 "lower-vector-multi-reduction");
}

void StepList::addArmSme() {
  if (!in.tileOps)
    return;
  // Masks must fold through transposes and extractions to vector.create_mask.
  add(in.irregularTiles, "canonicalize");
  add(in.illegalTiles, "arm-sme-vector-legalization");
  add(in.irregularTiles, "canonicalize");
  add(in.has({"arith.constant"}), "convert-arith-to-arm-sme");
  add(true, "convert-vector-to-arm-sme");
  addOnFunctions(in.scalableExtensions, "arm-sme-outer-product-fusion");
  add(true, "convert-arm-sme-to-scf");
}

void StepList::addControlFlow() {
  bool unrollsVectors =
      hasTransfers() || in.has({"vector.print"}) || in.tileOps;
  add(unrollsVectors, in.scalable
                          ? "convert-vector-to-scf{full-unroll lower-scalable}"
                          : "convert-vector-to-scf{full-unroll}");
  add(makesViews(), "expand-strided-metadata");
  bool makesAffineOps = makesLoops() || makesViews() || unrollsVectors;
  add(makesAffineOps || in.has({"affine"}), "lower-affine");
  add(makesAffineOps ||
          in.has({"affine", "scf", "bufferization", "math.ipowi"}),
      "convert-scf-to-cf");
}

void StepList::addStreamingMode() {
  // The pass would override what the module has chosen.
  if (in.declaredModes && !in.missingModes)
    return;
  std::string enable = "enable-arm-streaming{streaming-mode=streaming-locally";
  // The pass does not count intrinsics among the ops that require ZA.
  if (in.tileIntrinsics)
    return addOnFunctions(true, enable + " za-mode=new-za}");
  addOnFunctions(in.tileOps, enable + " za-mode=new-za if-required-by-ops}");
  // `if-scalable-and-supported` overlooks a function that only reads vscale,
  // so it serves only to keep gathers out of streaming mode.
  addOnFunctions(
      in.scalable && !in.normalModeOps,
      enable + (in.scalableGathers ? " if-scalable-and-supported}" : "}"));
}

void StepList::addConversionsToLlvm() {
  bool sve = onSme && in.scalable;
  addOnFunctions(onSme && in.tileOps, "convert-arm-sme-to-llvm");
  // Tile allocation spills with loops.
  add(onSme && in.tileOps, "convert-scf-to-cf");
  add(sve && in.has({"memref.alloca"}), "arm-sve-legalize-vector-storage");
  // The next step would declare them once more.
  add(in.printers && in.has({"vector.print"}), "convert-func-to-llvm");
  add(in.has({"arm_neon.2d.sdot"}), "arm-neon-2d-to-intr");
  add(in.vectors || in.has({"vector"}),
      sve ? "convert-vector-to-llvm{enable-arm-sve}"
          : "convert-vector-to-llvm");
  // Intrinsics first, so that libm gets only what LLVM lacks.
  bool needsLibm = in.has({"math.erf", "math.erfc", "math.cbrt", "math.acosh",
                           "math.asinh", "math.atanh"});
  add(needsLibm, "convert-math-to-llvm");
  add(needsLibm, "convert-math-to-libm");
  add(true, "convert-to-llvm");
  add(true, "reconcile-unrealized-casts");
}

std::vector<std::string> tilefuzz::getLoweringSteps(ModuleOp module,
                                                    Target target) {
  return StepList(module, target).build();
}
