#include "oracle/judge/History.h"

#include "oracle/judge/OpKind.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/xxhash.h"

#include <cmath>

using namespace mlir;
using namespace tilefuzz;

/// By hash, with what each is worth if it is new.
using LoweringFeatures = llvm::SmallDenseMap<uint32_t, unsigned, 256>;

/// MLIR's own hashes are of addresses, which differ from one worker to another.
static uint64_t hashName(Operation *op) {
  return op ? llvm::xxh3_64bits(op->getName().getStringRef()) : 0;
}

static uint64_t hashKind(Operation *op) {
  static llvm::DenseMap<size_t, uint64_t> described;
  OpKind kind(op);
  // The map reserves the largest keys.
  auto [found, isNew] = described.try_emplace(kind.getHash() >> 1);
  if (isNew)
    found->second = llvm::xxh3_64bits(kind.describe());
  return found->second;
}

/// The lowering goes by the kind of an op and by what feeds and holds it. The
/// backend also goes by the exact shape of a vector, by whether the function is
/// streaming, and by its own level and target.
static LoweringFeatures
getFeatures(ModuleOp module, const MachineSettings &machine, size_t range) {
  LoweringFeatures features;
  auto add = [&](unsigned worth, auto... parts) {
    features[llvm::hash_combine(worth, parts...) % range] = worth;
  };
  uint64_t target = llvm::xxh3_64bits(machine.cpu + machine.features) +
                    machine.llvmPasses.empty();
  bool isScalable = false;
  module.walk([&](Operation *op) {
    for (auto vector : op->getResultTypes())
      isScalable |= isa<mlir::VectorType>(vector) &&
                    cast<mlir::VectorType>(vector).isScalable();
  });
  module.walk([&](Operation *op) {
    if (op->hasTrait<OpTrait::ConstantLike>())
      return;
    uint64_t name = hashName(op);
    uint64_t kind = hashKind(op);
    add(16, name);
    add(3, kind, isScalable);
    add(1, name, hashName(op->getParentOp()));
    add(1, name, target);
    auto addShape = [&](mlir::Type type) {
      if (auto vector = dyn_cast<mlir::VectorType>(type);
          vector && vector.getRank() > 0)
        add(2, kind, vector.getShape().back(), machine.optLevel == 0);
    };
    llvm::for_each(op->getResultTypes(), addShape);
    for (OpOperand &operand : op->getOpOperands()) {
      if (!isa<ShapedType>(operand.get().getType()))
        continue;
      add(1, name, operand.getOperandNumber(),
          hashName(operand.get().getDefiningOp()));
      addShape(operand.get().getType());
    }
  });
  return features;
}

bool LoweringHistory::isWorthRunning(ModuleOp scheduled,
                                     const MachineSettings &machine) {
  constexpr double share = 0.1;
  constexpr double pace = 0.1;
  constexpr unsigned sampleGap = 50;
  LoweringFeatures features = getFeatures(scheduled, machine, seen.size());
  unsigned novelty = 0;
  for (auto [feature, worth] : features)
    novelty += seen[feature] ? 0 : worth;
  bool isNew = novelty >= threshold;
  // This settles where `share` of the cases reach it.
  threshold = std::max(1.0, threshold * std::exp(pace * (isNew - share)));
  if (!isNew && ++passedOver % sampleGap != 0)
    return false;
  for (uint32_t feature : llvm::make_first_range(features))
    seen[feature] = true;
  return true;
}

template <typename Table>
static decltype(auto) lookUp(Table &table, StringRef key) {
  return table[llvm::xxh3_64bits(key) % table.size()];
}

void HangHistory::noteSeconds(StringRef step, double seconds) {
  Times &usual = lookUp(times, step);
  usual = {usual.count + 1, usual.sum + seconds,
           std::max(usual.longest, seconds)};
}

double HangHistory::getLimit(StringRef step) const {
  constexpr unsigned fewestSamples = 5;
  constexpr double shortest = 0.25;
  const Times &usual = lookUp(times, step);
  if (usual.count < fewestSamples)
    return HUGE_VAL;
  return std::max({shortest, 100 * usual.sum / usual.count, 2 * usual.longest});
}

void NameSet::insert(StringRef name) { lookUp(hashes, name) = true; }

bool NameSet::contains(StringRef name) const { return lookUp(hashes, name); }
