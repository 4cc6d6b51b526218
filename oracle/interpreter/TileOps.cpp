// The ops of ArmSME on whole tiles and their slices. A tile is a value, until
// tile allocation gives it a place in ZA.

#include "oracle/interpreter/ProductSum.h"
#include "oracle/interpreter/Shapes.h"
#include "oracle/interpreter/Transfer.h"

#include "mlir/Dialect/ArmSME/IR/ArmSME.h"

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

/// A sum of one, two or four outer products, whose factors are interleaved.
template <typename Op>
static Action decodeTileProduct(Op op, Decoder &d) {
  StringRef mnemonic = op->getName().stripDialect();
  if constexpr (std::is_same_v<Op, arm_sme::OuterProductOp>)
    mnemonic = op.getKind() == arm_sme::CombiningKind::Sub ? "mops" : "mopa";
  Dims shape = d.getShape(op.getType());
  ProductSum sum(op, mnemonic, op.getLhs(), op.getRhs(),
                 Scalar::of(op.getType()),
                 d.getShape(op.getLhs().getType())[0] / shape[0], d);
  sum.setMasks(op.getLhsMask(), op.getRhsMask(), d);
  return [sum, shape, result = d.slot(op),
          start = op.getAcc() ? std::optional(d.use(op.getAcc()))
                              : std::nullopt](Machine &m) {
    if (failed(start ? m.takeWritable(m[result], *start)
                     : m.createFilled(m[result], shape, {0})))
      return failure();
    return sum.addOuterProducts(m, m[result]);
  };
}

static Action decodeCopyTile(arm_sme::CopyTileOp op, Decoder &d) {
  return decodeCast(op, d);
}

/// Makes `action` find its tile in ZA, and leave its result there, if `op` has
/// been given a tile. The scalar of a tile's datum is one more than the number
/// of the tile that holds it, and zero for one in memory.
static Action keepInZa(Operation *op, Action action, Decoder &d) {
  auto tileOp = cast<arm_sme::ArmSMETileOpInterface>(op);
  if (!tileOp.getTileId())
    return action;
  auto findTile = [&](ValueRange values) -> std::optional<Slot> {
    auto found = llvm::find(values.getTypes(), tileOp.getTileType());
    if (found == values.getTypes().end())
      return std::nullopt;
    return d.slot(*found.getCurrent());
  };
  return [action = std::move(action), source = findTile(op->getOperands()),
          result = findTile(op->getResults()), vscale = d.vscale,
          type = Scalar::of(tileOp.getTileType()),
          isCopy = isa<arm_sme::CopyTileOp>(op),
          home = tileOp.isInMemoryTile() ? 0 : tileOp.getTileId().getInt() + 1](
             Machine &m) {
    int64_t from = source ? m[*source].scalar.word : 0;
    if (from != 0 && (isCopy || home != 0)) {
      int64_t tile = (isCopy ? from : home) - 1;
      FailureOr<Za *> za = m.useTile(vscale, type.getBytes(), tile);
      if (failed(za) || failed(m.create(m[*source], Dims(m[*source].sizes))))
        return failure();
      (*za)->readTile(tile, type, m[*source].getLanes());
    }
    if (failed(action(m)))
      return failure();
    if (!result || (m[*result].scalar.word = home) == 0)
      return success();
    FailureOr<Za *> za = m.useTile(vscale, type.getBytes(), home - 1);
    if (failed(za))
      return failure();
    (*za)->writeTile(home - 1, type, m[*result].getLanes());
    return m.charge(m[*result].getLanes().size);
  };
}

template <typename... Ops>
static void addOnTiles(OpTable &table, Action (*...decode)(Ops, Decoder &)) {
  (table.add(TypeID::get<Ops>(),
             [decode](Operation *op, Decoder &d) {
               return keepInZa(op, decode(cast<Ops>(op), d), d);
             }),
   ...);
}

template <typename... Ops>
static void addTileProducts(OpTable &table) {
  addOnTiles(table, decodeTileProduct<Ops>...);
}

void addTileOps(OpTable &table) {
  using namespace arm_sme;
  table.add(decodeGetTile, decodeStreamingVl);
  addOnTiles(table, decodeZeroTile, decodeCopyTile, decodeTileLoad,
             decodeTileStore, decodeLoadSlice, decodeStoreSlice,
             decodeInsertTileSlice, decodeExtractTileSlice);
  addTileProducts<OuterProductOp, FMopa2WayOp, FMops2WayOp, SMopa2WayOp,
                  SMops2WayOp, UMopa2WayOp, UMops2WayOp, SMopa4WayOp,
                  SMops4WayOp, UMopa4WayOp, UMops4WayOp, SuMopa4WayOp,
                  SuMops4WayOp, UsMopa4WayOp, UsMops4WayOp>(table);
}

} // namespace tilefuzz::interp
