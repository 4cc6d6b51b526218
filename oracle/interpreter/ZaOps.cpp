// The intrinsics of ArmSME. Each is one instruction on ZA.

#include "oracle/interpreter/Pointer.h"
#include "oracle/interpreter/ProductSum.h"

#include "mlir/Dialect/ArmSME/IR/ArmSME.h"

namespace tilefuzz::interp {

/// "ld1w.horiz"
static StringRef getIntrinsicName(Operation *op) {
  return op->getName().stripDialect().split('.').second;
}

static int64_t getTileId(Operation *op) {
  return op->getAttrOfType<IntegerAttr>("tile_id").getInt();
}

namespace {

/// The slice that an instruction names, and its predicate.
class SliceOperand {
public:
  SliceOperand(Operation *op, int64_t bytes, Value index, Value predicate,
               Decoder &d)
      : slice{bytes, getTileId(op), 0, getIntrinsicName(op).ends_with("vert")},
        index(d.slot(index)), predicate(d.slot(predicate)), vscale(d.vscale) {}

  /// Calls `visit` with ZA, the place there of each lane, the lane's number,
  /// and whether it is active.
  template <typename Visit>
  LogicalResult forEachLane(Machine &m, Visit visit) const {
    Dims at;
    FailureOr<Za *> za = m.useTile(vscale, slice.bytes, slice.tile);
    if (failed(za) || failed(m.checkMode(/*needsStreaming=*/true)) ||
        failed(m.read(index, "the index of a slice", at)))
      return failure();
    Za::Slice chosen = slice;
    chosen.index = static_cast<uint32_t>(at[0]);
    Lanes flags = m[predicate].getLanes();
    int64_t count = (*za)->getSide() / slice.bytes;
    if (failed(m.charge(count)))
      return failure();
    for (int64_t lane = 0; lane < count; ++lane) {
      // A predicate has a bit for each byte, whatever its type.
      auto [isActive, taint] = lane * flags.size % count == 0
                                   ? flags.get(lane * flags.size / count)
                                   : Element();
      if (failed(m.observe(taint, "the predicate")) ||
          failed(visit(**za, (*za)->locate(chosen, lane), lane, isActive != 0)))
        return failure();
    }
    return success();
  }

private:
  Za::Slice slice;
  Slot index;
  Slot predicate;
  unsigned vscale;
};

} // namespace

/// Moves `bytes` of ZA to or from memory, in the buffer's own type if it can.
static LogicalResult moveBytes(Machine &m, Za &za, int64_t place,
                               const Pointer &pointer, int64_t offset,
                               int64_t bytes, Access access) {
  Scalar type = pointer.stored;
  if (type.getBytes() > bytes || type.width % 8 != 0)
    type = {static_cast<unsigned>(8 * std::min<int64_t>(bytes, 8))};
  for (int64_t done = 0; done < bytes; done += type.getBytes()) {
    Element element =
        access == Access::Write ? za.read(place + done, type) : Element();
    if (failed(pointer.access(m, 8 * (offset + done), type, element, access)))
      return failure();
    if (access == Access::Read)
      za.write(place + done, type, element);
  }
  return success();
}

/// A load zeroes the inactive elements.
static Action decodeSliceAccess(Operation *op, Decoder &d) {
  StringRef name = getIntrinsicName(op);
  int64_t bytes = int64_t{1} << StringRef("bhwdq").find(name[3]);
  return [slice =
              SliceOperand(op, bytes, op->getOperand(2), op->getOperand(0), d),
          pointer = Pointer(op->getOperand(1), d), bytes,
          access = name.starts_with("ld") ? Access::Read
                                          : Access::Write](Machine &m) {
    return slice.forEachLane(m, [&](Za &za, int64_t place, int64_t lane,
                                    bool isActive) {
      if (isActive)
        return moveBytes(m, za, place, pointer, lane * bytes, bytes, access);
      for (int64_t byte = 0; access == Access::Read && byte < bytes; ++byte)
        za.write(place + byte, {8}, {});
      return success();
    });
  };
}

/// The offset counts rows of ZA, and vectors in memory.
static Action decodeStoreRow(arm_sme::aarch64_sme_str op, Decoder &d) {
  return [numbers = d.slots({op.getIndex(), op.getOffset()}),
          pointer = Pointer(op.getStoreAddress(), d),
          vscale = d.vscale](Machine &m) {
    Dims at;
    FailureOr<Za *> za = m.useTile(vscale, 1, 0);
    if (failed(za) || failed(m.read(numbers, "the index of a row", at)))
      return failure();
    int64_t side = (*za)->getSide();
    int64_t place =
        (*za)->locate({1, 0, static_cast<uint32_t>(at[0] + at[1])}, 0);
    return moveBytes(m, **za, place, pointer, at[1] * side, side,
                     Access::Write);
  };
}

template <typename Op>
static Action decodeWriteSlice(Op op, Decoder &d) {
  Scalar type = Scalar::of(op.getVector().getType());
  return [slice = SliceOperand(op, type.getBytes(), op.getTileSliceIndex(),
                               op.getPredicate(), d),
          vector = d.slot(op.getVector()), type](Machine &m) {
    return slice.forEachLane(
        m, [&](Za &za, int64_t place, int64_t lane, bool isActive) {
          if (isActive)
            za.write(place, type, m[vector].getLanes().get(lane));
          return success();
        });
  };
}

template <typename Op>
static Action decodeReadSlice(Op op, Decoder &d) {
  Scalar type = Scalar::of(op.getVector().getType());
  return [slice = SliceOperand(op, type.getBytes(), op.getTileSliceIndex(),
                               op.getPredicate(), d),
          inactive = d.use(op.getVector()), result = d.slot(op),
          type](Machine &m) {
    if (failed(m.takeWritable(m[result], inactive)))
      return failure();
    return slice.forEachLane(
        m, [&](Za &za, int64_t place, int64_t lane, bool isActive) {
          if (isActive)
            m[result].getLanes().set(lane, za.read(place, type));
          return success();
        });
  };
}

/// Each bit of the mask stands for a tile of 64-bit elements.
static Action decodeZeroRows(arm_sme::aarch64_sme_zero op, Decoder &d) {
  return [mask = op.getTileMask(), vscale = d.vscale](Machine &m) {
    constexpr int64_t tileCount = 8;
    FailureOr<Za *> za = m.useTile(vscale, 1, mask >> tileCount);
    if (failed(za))
      return failure();
    for (int64_t tile = 0; tile < tileCount; ++tile)
      if ((mask >> tile & 1) != 0)
        (*za)->fillRows(tile, tileCount, 0);
    return m.charge((*za)->getSide());
  };
}

static Action decodeCountDoubles(arm_sme::aarch64_sme_cntsd op, Decoder &d) {
  return [result = d.slot(op)](Machine &m) {
    m[result].setInteger(int64_t{2} * m.vscale);
    return success();
  };
}

/// The type of the sums, if the operands are those of an instruction.
static std::optional<Scalar> findSumType(Operation *op) {
  auto vector = cast<VectorType>(op->getOperand(2).getType());
  Scalar narrow = Scalar::of(vector);
  StringRef name = getIntrinsicName(op);
  if (op->getOperand(3).getType() != vector ||
      vector.getNumElements() * narrow.width != 128 ||
      narrow.isFloat() != name.starts_with("mop") ||
      llvm::any_of(op->getOperands().take_front(2), [&](Value predicate) {
        return cast<VectorType>(predicate.getType()).getShape() !=
               vector.getShape();
      }))
    return std::nullopt;
  if (narrow.isFloat())
    return name.ends_with("wide") ? Scalar{32, 24} : narrow;
  return Scalar{name.ends_with("za32") ? 32 : 4 * narrow.width};
}

static Action decodeZaProduct(Operation *op, Decoder &d) {
  Scalar type = *findSumType(op);
  Value lhs = op->getOperand(2);
  ProductSum sum(op, getIntrinsicName(op), lhs, op->getOperand(3), type,
                 type.width / Scalar::of(lhs.getType()).width, d);
  sum.setMasks(op->getOperand(0), op->getOperand(1), d);
  return [sum, type, id = getTileId(op), vscale = d.vscale](Machine &m) {
    FailureOr<Za *> za = m.useTile(vscale, type.getBytes(), id);
    if (failed(za) || failed(m.checkMode(/*needsStreaming=*/true)))
      return failure();
    int64_t side = (*za)->getSide() / type.getBytes();
    Datum tile;
    if (failed(m.create(tile, {side, side})))
      return failure();
    (*za)->readTile(id, type, tile.getLanes());
    if (failed(sum.addOuterProducts(m, tile)))
      return failure();
    (*za)->writeTile(id, type, tile.getLanes());
    return success();
  };
}

void addZaOps(OpTable &table) {
  using namespace arm_sme;
  table.add(decodeZeroRows, decodeCountDoubles, decodeStoreRow,
            decodeWriteSlice<aarch64_sme_write_horiz>,
            decodeWriteSlice<aarch64_sme_write_vert>,
            decodeReadSlice<aarch64_sme_read_horiz>,
            decodeReadSlice<aarch64_sme_read_vert>);
  auto hasKnownPointer = [](Operation *op) {
    return Pointer::findStoredType(op->getOperand(1)).has_value();
  };
  table.admit<aarch64_sme_str>(hasKnownPointer);
  table.addAdmitted<
      aarch64_sme_ld1b_horiz, aarch64_sme_ld1b_vert, aarch64_sme_ld1h_horiz,
      aarch64_sme_ld1h_vert, aarch64_sme_ld1w_horiz, aarch64_sme_ld1w_vert,
      aarch64_sme_ld1d_horiz, aarch64_sme_ld1d_vert, aarch64_sme_ld1q_horiz,
      aarch64_sme_ld1q_vert, aarch64_sme_st1b_horiz, aarch64_sme_st1b_vert,
      aarch64_sme_st1h_horiz, aarch64_sme_st1h_vert, aarch64_sme_st1w_horiz,
      aarch64_sme_st1w_vert, aarch64_sme_st1d_horiz, aarch64_sme_st1d_vert,
      aarch64_sme_st1q_horiz, aarch64_sme_st1q_vert>(hasKnownPointer,
                                                     decodeSliceAccess);
  table.addAdmitted<
      aarch64_sme_mopa, aarch64_sme_mops, aarch64_sme_mopa_wide,
      aarch64_sme_mops_wide, aarch64_sme_smopa_wide, aarch64_sme_smops_wide,
      aarch64_sme_umopa_wide, aarch64_sme_umops_wide, aarch64_sme_sumopa_wide,
      aarch64_sme_sumops_wide, aarch64_sme_usmopa_wide, aarch64_sme_usmops_wide,
      aarch64_sme_smopa_za32, aarch64_sme_smops_za32, aarch64_sme_umopa_za32,
      aarch64_sme_umops_za32>(
      [](Operation *op) { return findSumType(op).has_value(); },
      decodeZaProduct);
}

} // namespace tilefuzz::interp
