// The ops of LLVM's test dialect with which its analyses of integers show their
// results. Running them checks those results.

#include "oracle/import/StatedBounds.h"
#include "oracle/interpreter/Decoder.h"

namespace tilefuzz::interp {

namespace {

/// What the attributes of an op say of an integer, as signed and as unsigned.
class StatedRange {
public:
  explicit StatedRange(Operation *op)
      : type(Scalar::of(op->getResult(0).getType())) {
    auto read = [&](StringRef name, int64_t &word) {
      if (auto bound = op->getAttrOfType<IntegerAttr>(name))
        word = type.fromAttribute(bound);
    };
    read("min", smin);
    read("max", smax);
    read("smin", smin);
    read("smax", smax);
    read("umin", umin);
    read("umax", umax);
  }

  bool contains(int64_t word) const {
    return word >= smin && word <= smax &&
           type.asUnsigned(word) >= type.asUnsigned(umin) &&
           type.asUnsigned(word) <= type.asUnsigned(umax);
  }
  /// An end of the range, since analyses go wrong there first.
  Element pick() const {
    for (int64_t word : {smax, umax, smin, umin})
      if (contains(word))
        return {word};
    return {0, poison};
  }

private:
  Scalar type;
  int64_t smin = INT64_MIN;
  int64_t smax = INT64_MAX;
  int64_t umin = 0;
  int64_t umax = -1;
};

} // namespace

static Action decodeWithBounds(Operation *op, Decoder &d) {
  Value result = op->getResult(0);
  return [element = StatedRange(op).pick(), result = d.slot(result),
          isVector = isa<VectorType>(result.getType()),
          shape = d.getShape(result.getType())](Machine &m) {
    if (isVector)
      return m.createFilled(m[result], shape, element);
    m[result].setScalar(element);
    return success();
  };
}

static Action decodeReflectBounds(Operation *op, Decoder &d) {
  return [range = StatedRange(op), source = d.slot(op->getOperand(0)),
          result = d.slot(op->getResult(0))](Machine &m) {
    if (!m[source].storage)
      m[result].setScalar(m[source].scalar);
    else if (failed(m.createCopy(m[result], m[source])))
      return failure();
    Lanes lanes = m[result].getLanes();
    for (int64_t lane = 0; lane < lanes.size; ++lane)
      if (!range.contains(lanes.words[lane]))
        lanes.taints[lane] |= poison;
    return success();
  };
}

static Action decodeReifyBound(Operation *op, Decoder &d) {
  auto readOr = [&](StringRef name, int64_t otherwise) {
    auto number = op->getAttrOfType<IntegerAttr>(name);
    return number ? number.getInt() : otherwise;
  };
  if (d.vscale < readOr("vscale_min", 1) ||
      d.vscale > readOr("vscale_max", maxVscale))
    return [](Machine &m) {
      return m.fail(Status::Undefined, "bad-length",
                    "it assumes another vector length");
    };
  if (auto kind = op->getAttrOfType<StringAttr>("type"); kind && kind != "EQ") {
    if (!op->hasAttr(clampedBoundMark))
      return refuse("bounds that are not exact");
    return [loosest = kind == "UB" ? INT64_MAX : INT64_MIN,
            result = d.slot(op->getResult(0))](Machine &m) {
      m[result].setInteger(loosest);
      return success();
    };
  }
  auto dim = op->getAttrOfType<IntegerAttr>("dim");
  return [source = d.slot(op->getOperand(0)), result = d.slot(op->getResult(0)),
          dim = dim ? std::optional<size_t>(dim.getInt())
                    : std::nullopt](Machine &m) {
    if (dim && *dim >= m[source].getRank())
      return m.fail(Status::Undefined, "bad-dimension",
                    "there is no dimension " + Twine(*dim));
    m[result].setScalar(dim ? Element{m[source].sizes[*dim]}
                            : m[source].scalar);
    return success();
  };
}

void addTestOps(OpTable &table) {
  table.addNamed("test.with_bounds", decodeWithBounds);
  table.addNamed("test.value_with_bounds", decodeWithBounds);
  table.addNamed("test.reflect_bounds", decodeReflectBounds);
  table.addNamed("test.reify_bound", decodeReifyBound);
}

} // namespace tilefuzz::interp
