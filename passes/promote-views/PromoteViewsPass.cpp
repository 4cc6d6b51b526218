// The tilefuzz-promote-views pass. So far it only accepts its options.

#include "tilefuzz/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace tilefuzz {
#define GEN_PASS_DEF_PROMOTEVIEWS
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

namespace {
struct PromoteViewsPass : tilefuzz::impl::PromoteViewsBase<PromoteViewsPass> {
  using Base::Base;
  void runOnOperation() override {}
};
} // namespace
