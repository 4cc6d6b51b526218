// The affine dialect.

#include "oracle/interpreter/IndexMap.h"
#include "oracle/interpreter/Kernels.h"
#include "oracle/interpreter/Loops.h"
#include "oracle/interpreter/Shapes.h"
#include "oracle/interpreter/Tally.h"
#include "oracle/interpreter/Transfer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

namespace tilefuzz::interp {

using namespace affine;

namespace {

/// A map with its operands.
struct BoundMap {
  IndexMap map;
  Slots operands;

  BoundMap(AffineMap map, ValueRange operands, Decoder &d)
      : map(map), operands(d.slots(operands)) {}

  LogicalResult read(Machine &m, const char *role, Dims &results) const {
    Dims inputs;
    if (failed(m.read(operands, role, inputs)))
      return failure();
    return map.evaluate(m, inputs, results);
  }
};

} // namespace

/// Appends the operands to `values` without observing them.
static Taint peek(Machine &m, ArrayRef<Slot> operands, Dims &values) {
  Taint taint = 0;
  for (Slot slot : operands) {
    taint |= m[slot].scalar.taint;
    values.push_back(m[slot].scalar.word);
  }
  return taint;
}

/// affine.apply is the least of its one result.
template <typename Op>
static Action decodeExtreme(Op op, Decoder &d) {
  return [bound = BoundMap(op.getMap(), op->getOperands(), d),
          result = d.slot(op)](Machine &m) {
    Dims inputs, values;
    Taint taint = peek(m, bound.operands, inputs);
    if (taint & undefined) {
      m[result].setScalar({0, taint});
      return success();
    }
    if (failed(bound.map.evaluate(m, inputs, values)))
      return failure();
    m[result].setScalar({std::is_same_v<Op, AffineMaxOp>
                             ? *llvm::max_element(values)
                             : *llvm::min_element(values),
                         taint});
    return success();
  };
}

static Action decodeAffineFor(AffineForOp op, Decoder &d) {
  CountedLoop loop{d.body(op.getRegion()), d.uses(op.getInits()),
                   d.slots(op.getResults())};
  return
      [loop, step = op.getStepAsInt(),
       lower = BoundMap(op.getLowerBoundMap(), op.getLowerBoundOperands(), d),
       upper = BoundMap(op.getUpperBoundMap(), op.getUpperBoundOperands(), d)](
          Machine &m) {
        Dims lowers, uppers;
        if (failed(lower.read(m, "a loop bound", lowers)) ||
            failed(upper.read(m, "a loop bound", uppers)))
          return failure();
        if (step <= 0)
          return m.fail(Status::Undefined, "bad-step",
                        "the step is " + Twine(step));
        int64_t from = *llvm::max_element(lowers);
        return loop.run(m, from, getDistance(from, *llvm::min_element(uppers)),
                        step);
      };
}

static Action decodeAffineIf(AffineIfOp op, Decoder &d) {
  IntegerSet set = op.getIntegerSet();
  AffineMap constraints = AffineMap::get(set.getNumDims(), set.getNumSymbols(),
                                         set.getConstraints(), op.getContext());
  return [bound = BoundMap(constraints, op->getOperands(), d),
          isEquality = set.getEqFlags(), onTrue = d.body(op.getThenRegion()),
          onFalse = d.body(op.getElseRegion()),
          results = d.slots(op.getResults())](Machine &m) {
    Dims values;
    if (failed(bound.read(m, "the condition", values)))
      return failure();
    bool holds =
        llvm::equal(values, isEquality, [](int64_t value, bool equals) {
          return equals ? value == 0 : value >= 0;
        });
    return m.run(holds ? *onTrue : *onFalse, results);
  };
}

namespace {

class ParallelLoop {
public:
  ParallelLoop(AffineParallelOp op, Decoder &d);
  LogicalResult operator()(Machine &m) const;

private:
  struct Reduction {
    Arithmetic combiner;
    Element identity;
    Slot result;
    std::optional<Reordering> reordering;
  };
  SmallVector<std::pair<BoundMap, BoundMap>, 0> bounds;
  Dims steps;
  SmallVector<Reduction, 0> reductions;
  const Body *body;
};

} // namespace

ParallelLoop::ParallelLoop(AffineParallelOp op, Decoder &d)
    : steps(op.getSteps()), body(d.body(op.getRegion())) {
  for (unsigned dim = 0; dim < op.getNumDims(); ++dim)
    bounds.emplace_back(
        BoundMap(op.getLowerBoundMap(dim), op.getLowerBoundsOperands(), d),
        BoundMap(op.getUpperBoundMap(dim), op.getUpperBoundsOperands(), d));
  for (auto [attribute, result] :
       llvm::zip_equal(op.getReductions(), op.getResults())) {
    auto kind = arith::AtomicRMWKind(cast<IntegerAttr>(attribute).getInt());
    Scalar type = Scalar::of(result.getType());
    reductions.push_back({getCombiner(kind, type), getIdentity(kind, type),
                          d.slot(result), Reordering::find(kind, type)});
  }
}

LogicalResult ParallelLoop::operator()(Machine &m) const {
  Dims from, to;
  for (const auto &[lower, upper] : bounds) {
    Dims lowers, uppers;
    if (failed(lower.read(m, "a loop bound", lowers)) ||
        failed(upper.read(m, "a loop bound", uppers)))
      return failure();
    from.push_back(*llvm::max_element(lowers));
    to.push_back(*llvm::min_element(uppers));
  }
  for (const Reduction &reduction : reductions)
    m[reduction.result].setScalar(reduction.identity);
  SmallVector<Tally, 2> tallies(reductions.size());
  return m.runParallel(body->getArguments(), from, to, steps, [&] {
    if (!m.run(*body))
      return failure();
    for (auto [reduction, value, tally] :
         llvm::zip_equal(reductions, body->getYielded(), tallies)) {
      Element &total = m[reduction.result].scalar;
      if (failed(reduction.combiner.accumulate(m, total, m[value.slot].scalar)))
        return failure();
      if (reduction.reordering) {
        tally.add(*reduction.reordering, m[value.slot].scalar);
        tally.settle(*reduction.reordering, total);
      }
    }
    return success();
  });
}

static Action decodeAffineParallel(AffineParallelOp op, Decoder &d) {
  if (!llvm::all_of(op.getResultTypes(),
                    [](Type type) { return type.isIntOrIndexOrFloat(); }))
    return refuse("reductions of this type");
  return ParallelLoop(op, d);
}

/// `access` takes the machine, the memref and the indices.
template <typename Op, typename Perform>
static Action decodeAccess(Op op, Decoder &d, Perform access) {
  return [bound = BoundMap(op.getAffineMap(), op.getMapOperands(), d),
          memref = d.slot(op.getMemRef()), access](Machine &m) {
    Dims indices;
    if (failed(bound.read(m, "an index", indices)))
      return failure();
    return access(m, m[memref], indices);
  };
}

static Action decodeAffineLoad(AffineLoadOp op, Decoder &d) {
  return decodeAccess(op, d,
                      [shape = d.getShape(op.getType()), result = d.slot(op)](
                          Machine &m, const Datum &view, const Dims &indices) {
                        return loadElement(m, view, indices, shape, m[result]);
                      });
}

static Action decodeAffineStore(AffineStoreOp op, Decoder &d) {
  return decodeAccess(op, d,
                      [value = d.slot(op.getValueToStore())](
                          Machine &m, const Datum &view, const Dims &indices) {
                        return storeElement(m, view, indices, m[value]);
                      });
}

static Action decodeAffineVectorLoad(AffineVectorLoadOp op, Decoder &d) {
  return decodeAccess(
      op, d,
      [transfer = Transfer(op.getMemRefType(), op.getVectorType(), d),
       result = d.slot(op)](Machine &m, const Datum &view,
                            const Dims &indices) {
        if (failed(m.create(m[result], transfer.getShape())))
          return failure();
        return transfer.run(m, view, indices, m[result], Access::Read);
      });
}

static Action decodeAffineVectorStore(AffineVectorStoreOp op, Decoder &d) {
  return decodeAccess(
      op, d,
      [transfer = Transfer(op.getMemRefType(), op.getVectorType(), d),
       value = d.slot(op.getValue())](Machine &m, const Datum &view,
                                      const Dims &indices) {
        return transfer.run(m, view, indices, m[value], Access::Write);
      });
}

/// Reads a basis, and gives it an outer bound if it has none.
static LogicalResult readBasis(Machine &m, ArrayRef<MixedIndex> basis,
                               size_t indexCount, Dims &sizes) {
  sizes.assign(indexCount - basis.size(), INT64_MAX);
  return m.read(basis, "the basis", sizes);
}

/// The outermost index may be negative, unless its bound leaves it only 0.
static bool keepsOuterBound(int64_t index, int64_t bound) {
  return bound == INT64_MAX || (index < bound && (bound != 1 || index == 0));
}

static Action decodeLinearize(AffineLinearizeIndexOp op, Decoder &d) {
  return [indices = d.slots(op.getMultiIndex()),
          basis = d.mixed(op.getStaticBasis(), op.getDynamicBasis()),
          isDisjoint = op.getDisjoint(), result = d.slot(op)](Machine &m) {
    Dims values, sizes;
    Taint taint = peek(m, indices, values);
    if (failed(readBasis(m, basis, indices.size(), sizes)))
      return failure();
    for (size_t dim = 0; isDisjoint && dim < values.size(); ++dim)
      if (dim == 0 ? !keepsOuterBound(values[0], sizes[0])
                   : values[dim] < 0 || values[dim] >= sizes[dim])
        taint |= poison;
    // Canonicalization may rely on the outer bound even without `disjoint`.
    if (!values.empty() && !keepsOuterBound(values[0], sizes[0]))
      taint |= unspecified;
    int64_t linear = 0;
    for (auto [value, size] : llvm::zip_equal(values, sizes))
      if (llvm::MulOverflow(linear, size, linear) ||
          llvm::AddOverflow(linear, value, linear))
        taint |= poison;
    m[result].setScalar({linear, taint});
    return success();
  };
}

static Action decodeDelinearize(AffineDelinearizeIndexOp op, Decoder &d) {
  return [linear = d.slot(op.getLinearIndex()),
          basis = d.mixed(op.getStaticBasis(), op.getDynamicBasis()),
          results = d.slots(op.getResults())](Machine &m) {
    Dims sizes;
    if (results.empty())
      return success();
    if (failed(readBasis(m, basis, results.size(), sizes)))
      return failure();
    auto [rest, taint] = m[linear].scalar;
    Dims indices(results.size());
    for (size_t dim = sizes.size() - 1; dim > 0; --dim) {
      if (sizes[dim] <= 0)
        return m.fail(Status::Undefined, "division-by-zero",
                      "the basis has the size " + Twine(sizes[dim]));
      indices[dim] = llvm::mod(rest, sizes[dim]);
      rest = llvm::divideFloorSigned(rest, sizes[dim]);
    }
    indices.front() = rest;
    if (!keepsOuterBound(rest, sizes.front()))
      taint |= poison;
    for (auto [result, index] : llvm::zip_equal(results, indices))
      m[result].setScalar({index, taint});
    return success();
  };
}

void addAffineOps(OpTable &table) {
  table.add(decodeExtreme<AffineApplyOp>, decodeExtreme<AffineMinOp>,
            decodeExtreme<AffineMaxOp>, decodeAffineFor, decodeAffineIf,
            decodeAffineParallel, decodeAffineLoad, decodeAffineStore,
            decodeAffineVectorLoad, decodeAffineVectorStore, decodeLinearize,
            decodeDelinearize);
  table.addPassive<AffineYieldOp, AffinePrefetchOp>();
}

} // namespace tilefuzz::interp
