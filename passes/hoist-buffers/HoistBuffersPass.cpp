// The tilefuzz-hoist-buffers pass. So far it only accepts its options.

#include "tilefuzz/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace tilefuzz {
#define GEN_PASS_DEF_HOISTBUFFERS
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

namespace {
struct HoistBuffersPass : tilefuzz::impl::HoistBuffersBase<HoistBuffersPass> {
  using Base::Base;
  void runOnOperation() override {}
};
} // namespace
