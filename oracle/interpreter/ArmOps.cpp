// The ops of ArmSME on whole tiles and their slices, and the few of ArmSVE and
// of the LLVM dialect that programs for SME use beside them.

#include "oracle/interpreter/Kernels.h"
#include "oracle/interpreter/Shapes.h"
#include "oracle/interpreter/Tally.h"
#include "oracle/interpreter/Transfer.h"

#include "mlir/Dialect/ArmSME/IR/ArmSME.h"
#include "mlir/Dialect/ArmSVE/IR/ArmSVEDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace tilefuzz::interp {

static Action decodeUniformTile(Value tile, Element element, Decoder &d) {
  return [shape = d.getShape(tile.getType()), result = d.slot(tile), element](
             Machine &m) { return m.createFilled(m[result], shape, element); };
}

static Action decodeGetTile(arm_sme::GetTileOp op, Decoder &d) {
  return decodeUniformTile(op, {0, uninitialised}, d);
}

static Action decodeZeroTile(arm_sme::ZeroOp op, Decoder &d) {
  return decodeUniformTile(op, {0}, d);
}

static Action decodeStreamingVl(arm_sme::StreamingVLOp op, Decoder &d) {
  return [lanes = 16 >> static_cast<unsigned>(op.getTypeSize()),
          result = d.slot(op)](Machine &m) {
    m[result].setInteger(int64_t{lanes} * m.vscale);
    return success();
  };
}

/// A view of `tile` whose rows are its slices.
static Datum getSlices(const Datum &tile, arm_sme::TileSliceLayout layout) {
  return layout == arm_sme::TileSliceLayout::Vertical
             ? tile.getTransposed({1, 0})
             : tile;
}

static LogicalResult getSlice(Machine &m, const Datum &tile, Slot index,
                              arm_sme::TileSliceLayout layout, Datum &slice) {
  Dims at;
  if (failed(m.read(index, "the index of a slice", at)))
    return failure();
  slice = getSlices(tile, layout);
  if (at[0] < 0 || at[0] >= slice.sizes[0])
    return m.fail(Status::Undefined, "bad-dimension",
                  "the tile has no slice " + Twine(at[0]));
  slice.offset += at[0] * slice.strides[0];
  slice.sizes.erase(slice.sizes.begin());
  slice.strides.erase(slice.strides.begin());
  return success();
}

/// Moves a tile or a slice, in the order of the memory, from or to the base of
/// `op`.
template <typename Op>
static auto decodeTileAccess(Op op, VectorType type, Access access,
                             Decoder &d) {
  return [transfer = Transfer(op.getMemRefType(), type, d, op.getMask()),
          base = d.slot(op.getBase()), indices = d.slots(op.getIndices()),
          access](Machine &m, Datum &lanes) {
    Dims at;
    if (failed(m.read(indices, "an index", at)))
      return failure();
    if (at.size() != m[base].getRank())
      return refuse("an access with fewer indices than dimensions")(m);
    return transfer.run(m, m[base], at, lanes, access);
  };
}

static VectorType getSliceType(VectorType tile) {
  return VectorType::Builder(tile).dropDim(0);
}

static Action decodeTileLoad(arm_sme::TileLoadOp op, Decoder &d) {
  Value padding = op.getPadding();
  return [load = decodeTileAccess(op, op.getVectorType(), Access::Read, d),
          padding = padding ? std::optional(d.slot(padding)) : std::nullopt,
          shape = d.getShape(op.getType()), layout = op.getLayout(),
          result = d.slot(op)](Machine &m) {
    Datum rows;
    if (failed(m.createFilled(rows, shape,
                              padding ? m[*padding].scalar : Element())) ||
        failed(load(m, rows)))
      return failure();
    return m.createCopy(m[result], getSlices(rows, layout));
  };
}

static Action decodeTileStore(arm_sme::TileStoreOp op, Decoder &d) {
  return [store = decodeTileAccess(op, op.getVectorType(), Access::Write, d),
          tile = d.slot(op.getValueToStore()),
          layout = op.getLayout()](Machine &m) {
    Datum rows;
    if (failed(m.createCopy(rows, getSlices(m[tile], layout))))
      return failure();
    return store(m, rows);
  };
}

static Action decodeLoadSlice(arm_sme::LoadTileSliceOp op, Decoder &d) {
  return [load = decodeTileAccess(op, getSliceType(op.getVectorType()),
                                  Access::Read, d),
          tile = d.use(op.getTile()), index = d.slot(op.getTileSliceIndex()),
          layout = op.getLayout(), result = d.slot(op)](Machine &m) {
    Datum slice, lanes;
    if (failed(m.takeWritable(m[result], tile)) ||
        failed(getSlice(m, m[result], index, layout, slice)) ||
        failed(m.createFilled(lanes, slice.sizes, {0})) ||
        failed(load(m, lanes)))
      return failure();
    copyElements(slice, lanes);
    return success();
  };
}

static Action decodeStoreSlice(arm_sme::StoreTileSliceOp op, Decoder &d) {
  return [store = decodeTileAccess(op, getSliceType(op.getVectorType()),
                                   Access::Write, d),
          tile = d.slot(op.getTile()), index = d.slot(op.getTileSliceIndex()),
          layout = op.getLayout()](Machine &m) {
    Datum slice, lanes;
    if (failed(getSlice(m, m[tile], index, layout, slice)) ||
        failed(m.createCopy(lanes, slice)))
      return failure();
    return store(m, lanes);
  };
}

static Action decodeInsertTileSlice(arm_sme::InsertTileSliceOp op, Decoder &d) {
  return [lanes = d.slot(op.getVector()), tile = d.use(op.getTile()),
          index = d.slot(op.getTileSliceIndex()), layout = op.getLayout(),
          result = d.slot(op)](Machine &m) {
    Datum slice;
    if (failed(m.takeWritable(m[result], tile)) ||
        failed(getSlice(m, m[result], index, layout, slice)))
      return failure();
    return copyChecked(m, slice, m[lanes]);
  };
}

static Action decodeExtractTileSlice(arm_sme::ExtractTileSliceOp op,
                                     Decoder &d) {
  return [tile = d.slot(op.getTile()), index = d.slot(op.getTileSliceIndex()),
          layout = op.getLayout(), result = d.slot(op)](Machine &m) {
    Datum slice;
    if (failed(getSlice(m, m[tile], index, layout, slice)))
      return failure();
    return m.createCopy(m[result], slice);
  };
}

namespace {

/// A sum of one, two or four outer products, whose factors are interleaved.
class TileProduct {
public:
  template <typename Op>
  TileProduct(Op op, bool subtracts, Decoder &d);
  LogicalResult operator()(Machine &m) const;

private:
  struct Factor {
    Slot lanes;
    std::optional<Slot> mask;
    Scalar type;
    bool isUnsigned = false;

    bool isActive(Machine &m, int64_t lane) const {
      return !mask || m[*mask].getLanes().words[lane];
    }
    /// An inactive lane is zero.
    Element get(Machine &m, int64_t lane) const;
  };
  LogicalResult accumulate(Machine &m, int64_t row, int64_t column,
                           Element &total) const;

  std::array<Factor, 2> factors;
  std::optional<Use> accumulator;
  Slot result;
  Dims shape;
  int64_t ways;
  bool subtracts;
  Arithmetic multiplier;
  Arithmetic adder;
  std::optional<Reordering> reordering;
};

} // namespace

template <typename Op>
TileProduct::TileProduct(Op op, bool subtracts, Decoder &d)
    : result(d.slot(op)), shape(d.getShape(op.getType())),
      ways(d.getShape(op.getLhs().getType())[0] / shape[0]),
      subtracts(subtracts) {
  Scalar narrow = Scalar::of(op.getLhs().getType());
  factors = {Factor{d.slot(op.getLhs()), {}, narrow},
             Factor{d.slot(op.getRhs()), {}, narrow}};
  if (op.getLhsMask()) {
    factors[0].mask = d.slot(op.getLhsMask());
    factors[1].mask = d.slot(op.getRhsMask());
  }
  // "umopa", and "usmopa" or "sumopa" for mixed signs.
  StringRef signs = op->getName().stripDialect().split("mop").first;
  factors[0].isUnsigned = signs.starts_with("u");
  factors[1].isUnsigned = signs.ends_with("u");
  if (op.getAcc())
    accumulator = d.use(op.getAcc());

  using enum arith::AtomicRMWKind;
  Scalar type = Scalar::of(op.getType());
  multiplier = getCombiner(type.isFloat() ? mulf : muli, type);
  adder = getCombiner(type.isFloat() ? addf : addi, type);
  reordering = Reordering::find(type.isFloat() ? addf : addi, type);
  if (reordering) {
    multiplier.latitude.flags = arith::FastMathFlags::contract;
    multiplier.latitude.mayFlush = reordering->mayFlush =
        narrow.precision == 8 && ways > 1;
  }
}

Element TileProduct::Factor::get(Machine &m, int64_t lane) const {
  Element element =
      isActive(m, lane) ? m[lanes].getLanes().get(lane) : Element();
  if (isUnsigned)
    element.word = static_cast<int64_t>(type.asUnsigned(element.word));
  return element;
}

LogicalResult TileProduct::accumulate(Machine &m, int64_t row, int64_t column,
                                      Element &total) const {
  if (llvm::none_of(llvm::seq(ways), [&](int64_t way) {
        return factors[0].isActive(m, row * ways + way) &&
               factors[1].isActive(m, column * ways + way);
      }))
    return success();
  Tally tally;
  if (reordering)
    tally.add(*reordering, total);
  for (int64_t way = 0; way < ways; ++way) {
    Element term = factors[0].get(m, row * ways + way);
    if (subtracts)
      term.word = reordering ? asWord(-asDouble(term.word)) : -term.word;
    if (failed(multiplier.accumulate(m, term,
                                     factors[1].get(m, column * ways + way))) ||
        failed(adder.accumulate(m, total, term)))
      return failure();
    if (reordering)
      tally.add(*reordering, term);
  }
  if (reordering)
    tally.settle(*reordering, total);
  return success();
}

LogicalResult TileProduct::operator()(Machine &m) const {
  if (failed(accumulator ? m.takeWritable(m[result], *accumulator)
                         : m.createFilled(m[result], shape, {0})) ||
      failed(m.charge(4 * ways * countElements(shape))))
    return failure();
  for (const Factor &factor : factors)
    for (int64_t lane = 0; factor.mask && lane < ways * shape[0]; ++lane)
      if (failed(
              m.observe(m[*factor.mask].getLanes().taints[lane], "the mask")))
        return failure();
  Lanes lanes = m[result].getLanes();
  for (int64_t lane = 0; lane < lanes.size; ++lane) {
    Element total = lanes.get(lane);
    if (failed(accumulate(m, lane / shape[1], lane % shape[1], total)))
      return failure();
    lanes.set(lane, total);
  }
  return success();
}

static Action decodeTileProduct(arm_sme::OuterProductOp op, Decoder &d) {
  return TileProduct(op, op.getKind() == arm_sme::CombiningKind::Sub, d);
}

template <typename... Ops>
static void addWideningProducts(OpTable &table) {
  table.add(+[](Ops op, Decoder &d) -> Action {
    return TileProduct(op, Ops::getOperationName().contains("mops"), d);
  }...);
}

static Action decodePsel(arm_sve::PselOp op, Decoder &d) {
  return [chosen = d.slot(op.getP1()), tested = d.slot(op.getP2()),
          index = d.slots(op.getIndex()), result = d.slot(op)](Machine &m) {
    Dims at;
    if (failed(m.read(index, "an index", at)))
      return failure();
    Lanes tests = m[tested].getLanes();
    auto [isSet, taint] = tests.get(static_cast<uint32_t>(at[0]) % tests.size);
    if (isSet && !taint)
      return m.createCopy(m[result], m[chosen]);
    return m.createFilled(m[result], m[chosen].sizes, {0, taint});
  };
}

void addArmOps(OpTable &table) {
  table.add(decodeGetTile, decodeZeroTile, decodeStreamingVl, decodeTileLoad,
            decodeTileStore, decodeLoadSlice, decodeStoreSlice,
            decodeInsertTileSlice, decodeExtractTileSlice, decodeTileProduct,
            decodePsel);
  table.addAll<arm_sme::CopyTileOp>(decodeCast);
  table.addAll<LLVM::PoisonOp, LLVM::UndefOp>(decodePoison);
  table.addAll<LLVM::StepVectorOp>(decodeStep);
  addWideningProducts<
      arm_sme::FMopa2WayOp, arm_sme::FMops2WayOp, arm_sme::SMopa2WayOp,
      arm_sme::SMops2WayOp, arm_sme::UMopa2WayOp, arm_sme::UMops2WayOp,
      arm_sme::SMopa4WayOp, arm_sme::SMops4WayOp, arm_sme::UMopa4WayOp,
      arm_sme::UMops4WayOp, arm_sme::SuMopa4WayOp, arm_sme::SuMops4WayOp,
      arm_sme::UsMopa4WayOp, arm_sme::UsMops4WayOp>(table);
}

} // namespace tilefuzz::interp
