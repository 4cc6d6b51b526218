// Faults that stand in for the backend's: the IR means what it meant, so only
// the compiled code shows them. They go after tilefuzz-hoist-accumulators.

#include "tests/faults/Fault.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace tilefuzz;

static func::FuncOp addVscaleFunction(ModuleOp module) {
  OpBuilder builder(module.getContext());
  Location loc = module.getLoc();
  auto function = func::FuncOp::create(
      loc, "get_vscale", builder.getFunctionType({}, builder.getIndexType()));
  function.setPrivate();
  function->setAttr("enable_arm_streaming_ignore", builder.getUnitAttr());
  builder.setInsertionPointToStart(function.addEntryBlock());
  Value vscale = vector::VectorScaleOp::create(builder, loc);
  func::ReturnOp::create(builder, loc, vscale);
  SymbolTable(module).insert(function);
  return function;
}

/// The callee is not made streaming, so it reads VL where its caller means SVL.
static void readVscaleOutsideStreamingMode(ModuleOp module) {
  SmallVector<vector::VectorScaleOp> reads;
  module.walk([&](vector::VectorScaleOp read) { reads.push_back(read); });
  if (reads.empty())
    return;
  func::FuncOp callee = addVscaleFunction(module);
  IRRewriter rewriter(module.getContext());
  for (vector::VectorScaleOp read : reads) {
    rewriter.setInsertionPointToStart(
        &read->getParentOfType<func::FuncOp>().front());
    rewriter.replaceOpWithNewOp<func::CallOp>(read, callee);
  }
}

static ModuleFault vscale("backend-vscale",
                          "Reads vscale outside streaming mode",
                          readVscaleOutsideStreamingMode);
