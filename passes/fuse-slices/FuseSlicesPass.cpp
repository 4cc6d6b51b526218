// The tilefuzz-fuse-slices pass.

#include "tilefuzz/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace tilefuzz {
#define GEN_PASS_DEF_FUSESLICESPASS
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

namespace {
struct FuseSlicesPass : tilefuzz::impl::FuseSlicesPassBase<FuseSlicesPass> {
  using Base::Base;

  void runOnOperation() override { markAllAnalysesPreserved(); }
};
} // namespace
