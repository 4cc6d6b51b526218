// Passes that damage code for SME, as a faulty lowering or tile allocation
// would. Each description says which stage of the lowering it follows.

#include "tests/faults/Fault.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ArmSME/IR/ArmSME.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz;

namespace sme_faults {

/// Replaces `from` in the name of each op that has it.
static auto renaming(StringRef from, StringRef to) {
  return [=](func::FuncOp function) {
    function.walk([&](Operation *op) {
      auto [before, after] = op->getName().getStringRef().split(from);
      if (before.size() == op->getName().getStringRef().size())
        return;
      IRRewriter rewriter(op);
      rewriter.replaceOp(
          op, rewriter.create(
                  op->getLoc(), rewriter.getStringAttr(before + to + after),
                  op->getOperands(), op->getResultTypes(), op->getAttrs()));
    });
  };
}

/// Gives each attribute `name` the value that `change` makes of it.
static auto changing(StringRef name, int32_t (*change)(int32_t)) {
  return [=](func::FuncOp function) {
    function.walk([&](Operation *op) {
      if (auto number = op->getAttrOfType<IntegerAttr>(name))
        op->setAttr(
            name, IntegerAttr::get(number.getType(), change(number.getInt())));
    });
  };
}

static void loadRows(func::FuncOp function) {
  function.walk([](arm_sme::TileLoadOp load) {
    load.setLayout(arm_sme::TileSliceLayout::Horizontal);
  });
}

static void swapMasks(func::FuncOp function) {
  function.walk([](arm_sme::OuterProductOp product) {
    if (Value rows = product.getLhsMask()) {
      product.getLhsMaskMutable().assign(product.getRhsMask());
      product.getRhsMaskMutable().assign(rows);
    }
  });
}

static void skipFirstSlice(func::FuncOp function) {
  function.walk([](arm_sme::StoreTileSliceOp store) {
    if (auto loop = dyn_cast<scf::ForOp>(store->getParentOp());
        loop && store.getTileSliceIndex() == loop.getInductionVar())
      loop.setLowerBound(loop.getStep());
  });
}

static void dropZeroing(func::FuncOp function) {
  function.walk([](arm_sme::aarch64_sme_zero zero) { zero.erase(); });
}

/// A spilled tile is swapped into ZA by one loop, and out again by the next.
static void dropSwapsBack(func::FuncOp function) {
  bool swapsBack = false;
  function.walk([&](scf::ForOp loop) {
    if (!loop.getOps<LLVM::PoisonOp>().empty() &&
        std::exchange(swapsBack, !swapsBack))
      loop.erase();
  });
}

static void turnZaOff(func::FuncOp function) {
  if (function->removeAttr("arm_new_za"))
    function->setAttr("enable_arm_streaming_ignore",
                      UnitAttr::get(function.getContext()));
}

static Fault layout("sme-lost-layout", "Dialect: loads every tile by rows",
                    loadRows);
static Fault masks("sme-swapped-masks",
                   "Dialect: swaps the masks of outer products", swapMasks);
static Fault signs("sme-lost-sign",
                   "Dialect: makes signed 4-way products unsigned",
                   renaming(".smopa_4way", ".umopa_4way"));
static Fault slice("sme-skipped-slice", "Loops: stores no first slice",
                   skipFirstSlice);
static Fault shared("sme-shared-tile",
                    "Allocation: gives the values of tile 1 tile 0 too",
                    changing("tile_id",
                             [](int32_t id) { return id == 1 ? 0 : id; }));
static Fault
    overlap("sme-overlapping-tiles",
            "Intrinsics: moves tiles 4 to 7 of 64-bit elements down by four",
            changing("tile_id", [](int32_t id) {
              return id >= 4 && id < 8 ? id - 4 : id;
            }));
static Fault wide("sme-wide-zero", "Intrinsics: also zeroes the next tile",
                  changing("tile_mask", [](int32_t mask) {
                    return (mask | mask >> 1 | mask << 1) & 255;
                  }));
static Fault zero("sme-dropped-zero", "Intrinsics: zeroes no tile",
                  dropZeroing);
static Fault spill("sme-dropped-reload",
                   "Intrinsics: leaves a spilled tile in ZA", dropSwapsBack);
static Fault columns("sme-lost-direction",
                     "Intrinsics: stores rows for columns",
                     renaming("st1w.vert", "st1w.horiz"));
static Fault subtraction("sme-lost-subtraction",
                         "Intrinsics: adds where it should subtract",
                         renaming("mops", "mopa"));
static Fault off("sme-za-off", "Intrinsics: gives the function no ZA",
                 turnZaOff);

} // namespace sme_faults
