// The ops of ArmSVE and ArmNeon. An intrinsic shares the decoder of the op that
// is lowered to it.

#include "oracle/interpreter/ProductSum.h"

#include "mlir/Dialect/ArmNeon/ArmNeonDialect.h"
#include "mlir/Dialect/ArmSVE/IR/ArmSVEDialect.h"

namespace tilefuzz::interp {

static int64_t countLanes(Value vector, Decoder &d) {
  return countElements(d.getShape(vector.getType()));
}

/// "smmla", from "arm_sve.intr.smmla".
static StringRef getMnemonic(Operation *op) {
  return op->getName().getStringRef().rsplit('.').second;
}

/// Streaming mode lacks all of Neon, and SVE's matrix instructions.
static Action inMode(bool needsStreaming, Action action) {
  return [needsStreaming, action = std::move(action)](Machine &m) {
    return success(succeeded(m.checkMode(needsStreaming)) &&
                   succeeded(action(m)));
  };
}

/// A dot product sums the lanes that lie over its own. A matrix instruction
/// multiplies two rows by two columns in each 128 bits.
static Action decodeWideningSum(Operation *op, Decoder &d) {
  Value sums = op->getOperand(0);
  Value lhs = op->getOperand(1);
  bool isMatrix = getMnemonic(op).ends_with("mmla");
  ProductSum sum(
      op, getMnemonic(op), lhs, op->getOperand(2), Scalar::of(sums.getType()),
      countLanes(lhs, d) / countLanes(sums, d) * (isMatrix ? 2 : 1), d);
  Action action = [sum, isMatrix, start = d.use(sums),
                   result = d.slot(op->getResult(0))](Machine &m) {
    if (failed(m.takeWritable(m[result], start)))
      return failure();
    return sum.addTo(m, m[result].getLanes(), [&](int64_t lane) {
      return isMatrix ? std::pair(lane / 2, lane / 4 * 2 + lane % 2)
                      : std::pair(lane, lane);
    });
  };
  return isMatrix || isa<arm_neon::ArmNeonDialect>(op->getDialect())
             ? inMode(/*needsStreaming=*/false, action)
             : action;
}

/// An op with one result, a vector, whose lane I is `compute(m, I)`.
template <typename Compute>
static Action decodeByLane(Operation *op, Decoder &d, Compute compute) {
  return [shape = d.getShape(op->getResult(0).getType()),
          result = d.slot(op->getResult(0)), compute](Machine &m) {
    if (failed(m.create(m[result], shape)))
      return failure();
    Lanes lanes = m[result].getLanes();
    for (int64_t lane = 0; lane < lanes.size; ++lane) {
      FailureOr<Element> element = compute(m, lane);
      if (failed(element))
        return failure();
      lanes.set(lane, *element);
    }
    return success();
  };
}

static Action decodeLongProduct(arm_neon::SMullOp op, Decoder &d) {
  return inMode(
      /*needsStreaming=*/false,
      decodeByLane(
          op, d,
          [factors = d.slots(op->getOperands())](Machine &m, int64_t lane) {
            Element a = m[factors[0]].getLanes().get(lane);
            Element b = m[factors[1]].getLanes().get(lane);
            return Element{a.word * b.word, unite(a.taint, b.taint)};
          }));
}

/// Inactive lanes keep the first operand.
static Action decodePredicated(Operation *op, Kernel kernel,
                               Latitude::Family family, Decoder &d) {
  Scalar type = Scalar::of(op->getResult(0).getType());
  Arithmetic arithmetic{kernel, type, type, 0, {family}};
  return decodeByLane(
      op, d,
      [arithmetic, operands = d.slots(op->getOperands())](
          Machine &m, int64_t lane) -> FailureOr<Element> {
        auto [isActive, taint] = m[operands[0]].getLanes().get(lane);
        Element element = m[operands[1]].getLanes().get(lane);
        if (isActive && !taint &&
            failed(arithmetic.accumulate(m, element,
                                         m[operands[2]].getLanes().get(lane))))
          return failure();
        element.taint |= taint;
        return element;
      });
}

/// A predicate has a bit for each byte. That of an element's first byte counts,
/// and the others are zero.
static Action decodePredicateCast(Operation *op, Decoder &d) {
  return decodeByLane(
      op, d,
      [source = d.slot(op->getOperand(0)),
       count = countLanes(op->getResult(0), d)](Machine &m, int64_t lane) {
        Lanes flags = m[source].getLanes();
        return lane * flags.size % count == 0
                   ? flags.get(lane * flags.size / count)
                   : Element();
      });
}

static Action decodePsel(Operation *op, Decoder &d) {
  return [operands = d.slots(op->getOperands()),
          result = d.slot(op->getResult(0))](Machine &m) {
    Dims at;
    if (failed(m.read(operands[2], "an index", at)))
      return failure();
    Lanes tests = m[operands[1]].getLanes();
    auto [isSet, taint] = tests.get(static_cast<uint32_t>(at[0]) % tests.size);
    if (isSet && !taint)
      return m.createCopy(m[result], m[operands[0]]);
    return m.createFilled(m[result], m[operands[0]].sizes, {0, taint});
  };
}

static Action decodeWhileLess(arm_sve::WhileLTIntrOp op, Decoder &d) {
  return decodeByLane(
      op, d, [bounds = d.slots(op->getOperands())](Machine &m, int64_t lane) {
        Element first = m[bounds[0]].scalar;
        Element end = m[bounds[1]].scalar;
        return Element{__int128(first.word) + lane < end.word ? -1 : 0,
                       first.taint | end.taint};
      });
}

/// A segment that the vector does not have is zeros.
static Action decodeDuplicateSegment(Operation *op, Decoder &d) {
  Value source = op->getOperand(0);
  return decodeByLane(
      op, d,
      [source = d.slot(source), count = countLanes(source, d) / d.vscale,
       segment = static_cast<uint64_t>(
           op->getAttrOfType<IntegerAttr>("lane").getInt()),
       vscale = d.vscale](Machine &m, int64_t lane) {
        return segment < vscale
                   ? m[source].getLanes().get(segment * count + lane % count)
                   : Element();
      });
}

/// The intrinsic has one result, with a row for each of the op's.
static Action decodeZip(Operation *op, Decoder &d) {
  return inMode(/*needsStreaming=*/true, [sources = d.slots(op->getOperands()),
                                          results = d.slots(op->getResults()),
                                          count = countLanes(op->getOperand(0),
                                                             d)](Machine &m) {
    auto ways = static_cast<int64_t>(sources.size());
    if (count < ways)
      return m.fail(Status::Undefined, "bad-length",
                    "its vectors have fewer lanes than it has operands");
    Datum all;
    if (failed(m.create(all, {ways, count})))
      return failure();
    for (int64_t lane = 0; lane < ways * count; ++lane)
      all.getLanes().set(lane,
                         m[sources[lane % ways]].getLanes().get(lane / ways));
    if (results.size() == 1) {
      m[results[0]] = std::move(all);
      return success();
    }
    for (auto [row, result] : llvm::enumerate(results)) {
      if (failed(m.create(m[result], count)))
        return failure();
      m[result].getLanes().copyFrom(all.getLanes().slice(row * count, count));
    }
    return success();
  });
}

/// The verifier of an intrinsic takes any scalable vectors.
static bool hasOneShape(Operation *op, size_t first) {
  return llvm::all_equal(llvm::map_range(
             op->getOperands().drop_front(first),
             [](Value each) {
               return cast<VectorType>(each.getType()).getShape();
             })) &&
         llvm::all_of(op->getOperandTypes(), isSupported);
}

template <typename... Ops>
static void addPredicated(OpTable &table, Kernel kernel,
                          Latitude::Family family = Latitude::Family::Plain) {
  table.addAdmitted<Ops...>(
      [](Operation *op) {
        return hasOneShape(op, 0) &&
               getElementTypeOrSelf(op->getOperand(0)).isInteger(1) &&
               op->getResult(0).getType() == op->getOperand(1).getType();
      },
      [=](Operation *op, Decoder &d) {
        return decodePredicated(op, kernel, family, d);
      });
}

void addSveOps(OpTable &table) {
  using namespace arm_sve;
  using enum arith::AtomicRMWKind;
  using enum Latitude::Family;
  table.add(decodeLongProduct, decodeWhileLess);
  table.addAdmitted<SdotOp, UdotOp, SmmlaOp, UmmlaOp, UsmmlaOp, BfmmlaOp,
                    SdotIntrOp, UdotIntrOp, SmmlaIntrOp, UmmlaIntrOp,
                    UsmmlaIntrOp, arm_neon::SdotOp, arm_neon::Sdot2dOp,
                    arm_neon::SmmlaOp, arm_neon::UmmlaOp, arm_neon::UsmmlaOp,
                    arm_neon::BfmmlaOp>(
      [](Operation *op) {
        auto getBits = [](Value value) {
          auto type = cast<VectorType>(value.getType());
          return type.getNumElements() * Scalar::of(type).width;
        };
        return hasOneShape(op, 1) &&
               op->getResult(0).getType() == op->getOperand(0).getType() &&
               getBits(op->getOperand(0)) == getBits(op->getOperand(1));
      },
      decodeWideningSum);
  addPredicated<ScalableMaskedAddIOp, ScalableMaskedAddIIntrOp>(
      table, findIntegerCombiner(addi));
  addPredicated<ScalableMaskedAddFOp, ScalableMaskedAddFIntrOp>(
      table, findFloatCombiner(addf), Sum);
  addPredicated<ScalableMaskedSubIOp, ScalableMaskedSubIIntrOp>(
      table, subtractIntegers);
  addPredicated<ScalableMaskedSubFOp, ScalableMaskedSubFIntrOp>(
      table, subtractFloats, Sum);
  addPredicated<ScalableMaskedMulIOp, ScalableMaskedMulIIntrOp>(
      table, findIntegerCombiner(muli));
  addPredicated<ScalableMaskedMulFOp, ScalableMaskedMulFIntrOp>(
      table, findFloatCombiner(mulf), Product);
  addPredicated<ScalableMaskedSDivIOp, ScalableMaskedSDivIIntrOp>(table,
                                                                  divideSigned);
  addPredicated<ScalableMaskedUDivIOp, ScalableMaskedUDivIIntrOp>(
      table, divideUnsigned);
  addPredicated<ScalableMaskedDivFOp, ScalableMaskedDivFIntrOp>(
      table, divideFloats, Quotient);
  table.addAll<ConvertFromSvboolOp, ConvertToSvboolOp, ConvertFromSvboolIntrOp,
               ConvertToSvboolIntrOp>(decodePredicateCast);
  table.addAll<PselOp, PselIntrOp>(decodePsel);
  table.addAll<DupQLaneOp, DupQLaneIntrOp>(decodeDuplicateSegment);
  table.addAdmitted<ZipX2Op, ZipX4Op, ZipX2IntrOp, ZipX4IntrOp>(
      [](Operation *op) { return hasOneShape(op, 0); }, decodeZip);
}

} // namespace tilefuzz::interp
