#include "tilefuzz/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz {
#define GEN_PASS_DEF_VECTORIZE
#include "tilefuzz/Passes.h.inc"
} // namespace tilefuzz

namespace {
struct VectorizePass : tilefuzz::impl::VectorizeBase<VectorizePass> {
  using Base::Base;
  void runOnOperation() override {}
};
} // namespace
