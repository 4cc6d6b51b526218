// The vector ops that make, rearrange and mask vectors.

#include "oracle/interpreter/Freedom.h"
#include "oracle/interpreter/Shapes.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz::interp {

using namespace vector;

/// An op with one result, a vector, whose lanes `fill` sets.
template <typename Fill>
static Action decodeFilling(Value value, Decoder &d, Fill fill) {
  return [shape = d.getShape(value.getType()), result = d.slot(value),
          fill](Machine &m) {
    if (failed(m.create(m[result], shape)))
      return failure();
    fill(m, m[result]);
    return success();
  };
}

static Action decodeBroadcast(BroadcastOp op, Decoder &d) {
  return decodeFilling(
      op, d, [source = d.slot(op.getSource())](Machine &m, Datum &result) {
        Datum view = m[source];
        if (!view.storage)
          return result.getLanes().fill(view.scalar);
        for (auto [size, stride] : llvm::zip_equal(view.sizes, view.strides))
          stride = size == 1 ? 0 : stride;
        view.strides.insert(view.strides.begin(),
                            result.getRank() - view.getRank(), 0);
        view.sizes = result.sizes;
        copyElements(result, view);
      });
}

static Action decodeTranspose(TransposeOp op, Decoder &d) {
  return [source = d.slot(op.getVector()), permutation = op.getPermutation(),
          result = d.slot(op)](Machine &m) {
    return m.createCopy(m[result], m[source].getTransposed(permutation));
  };
}

static Action decodeShapeCast(ShapeCastOp op, Decoder &d) {
  return [source = d.use(op.getSource()), shape = d.getShape(op.getType()),
          result = d.slot(op)](Machine &m) {
    m[result] = m.take(source);
    m[result].reshape(shape);
    return success();
  };
}

/// Where the part at `position` starts in `vector`, or why it has no place.
static Element locatePart(Machine &m, const Datum &vector,
                          ArrayRef<MixedIndex> position) {
  int64_t start = 0;
  for (auto [dim, index] : llvm::enumerate(position)) {
    auto [value, taint] =
        index.slot ? m[*index.slot].scalar : Element{index.constant};
    if (taint & undefined || value < 0 || value >= vector.sizes[dim])
      return {0, taint & undefined ? taint : poison};
    (void)m.observe(taint, "a position");
    start += value * vector.strides[dim];
  }
  return {start};
}

static Action decodeExtract(ExtractOp op, Decoder &d) {
  return [source = d.slot(op.getSource()),
          position = d.mixed(op.getStaticPosition(), op.getDynamicPosition()),
          isVector = isa<VectorType>(op.getType()),
          shape = d.getShape(op.getType()), result = d.slot(op)](Machine &m) {
    if (isVector && failed(m.create(m[result], shape)))
      return failure();
    Lanes part = m[result].getLanes();
    auto [start, taint] = locatePart(m, m[source], position);
    if (taint)
      part.fill({0, taint});
    else
      part.copyFrom(m[source].getLanes().slice(start, part.size));
    return success();
  };
}

static Action decodeInsert(InsertOp op, Decoder &d) {
  return [value = d.slot(op.getValueToStore()), dest = d.use(op.getDest()),
          position = d.mixed(op.getStaticPosition(), op.getDynamicPosition()),
          result = d.slot(op)](Machine &m) {
    if (failed(m.takeWritable(m[result], dest)))
      return failure();
    Lanes part = m[value].getLanes();
    auto [start, taint] = locatePart(m, m[result], position);
    if (taint)
      m[result].getLanes().fill({0, taint});
    else
      m[result].getLanes().slice(start, part.size).copyFrom(part);
    return m.charge(taint ? m[result].getLanes().size : part.size);
  };
}

static Dims getIntegers(ArrayAttr array) {
  return llvm::map_to_vector<4>(array.getAsRange<IntegerAttr>(),
                                [](IntegerAttr attr) { return attr.getInt(); });
}

static Action decodeExtractSlice(ExtractStridedSliceOp op, Decoder &d) {
  return
      [source = d.slot(op.getSource()), offsets = getIntegers(op.getOffsets()),
       shape = d.getShape(op.getType()), result = d.slot(op)](Machine &m) {
        return m.createCopy(m[result], m[source].getWindow(offsets, shape));
      };
}

static Action decodeInsertSlice(InsertStridedSliceOp op, Decoder &d) {
  return [value = d.slot(op.getValueToStore()), dest = d.use(op.getDest()),
          offsets = getIntegers(op.getOffsets()),
          result = d.slot(op)](Machine &m) {
    if (failed(m.takeWritable(m[result], dest)))
      return failure();
    Datum part = m[result].getWindow(offsets, m[value].sizes);
    part.strides.erase(part.strides.begin(),
                       part.strides.end() - part.getRank());
    return copyChecked(m, part, m[value]);
  };
}

/// The position of a scalable part counts in multiples of the vector length.
static int64_t getStart(uint64_t position, VectorType part, Decoder &d) {
  return countElements({static_cast<int64_t>(position & INT64_MAX),
                        part.isScalable() ? d.vscale : 1});
}

static Action decodeScalableExtract(ScalableExtractOp op, Decoder &d) {
  return decodeFilling(op, d,
                       [source = d.slot(op.getSource()),
                        start = getStart(op.getPos(), op.getType(), d)](
                           Machine &m, Datum &result) {
                         Lanes whole = m[source].getLanes();
                         Lanes part = result.getLanes();
                         if (start > whole.size - part.size)
                           return part.fill({0, poison});
                         part.copyFrom(whole.slice(start, part.size));
                       });
}

static Action decodeScalableInsert(ScalableInsertOp op, Decoder &d) {
  return decodeFilling(op, d,
                       [value = d.slot(op.getValueToStore()),
                        dest = d.slot(op.getDest()),
                        start = getStart(op.getPos(), op.getSourceVectorType(),
                                         d)](Machine &m, Datum &result) {
                         Lanes whole = result.getLanes();
                         Lanes part = m[value].getLanes();
                         if (start > whole.size - part.size)
                           return whole.fill({0, poison});
                         whole.copyFrom(m[dest].getLanes());
                         whole.slice(start, part.size).copyFrom(part);
                       });
}

static Action decodeShuffle(ShuffleOp op, Decoder &d) {
  return decodeFilling(
      op, d,
      [v1 = d.slot(op.getV1()), v2 = d.slot(op.getV2()),
       choices = op.getMask()](Machine &m, Datum &result) {
        int64_t width = result.strides.front();
        Lanes first = m[v1].getLanes();
        for (auto [index, choice] : llvm::enumerate(choices)) {
          Lanes part = result.getLanes().slice(index * width, width);
          int64_t start = choice * width;
          if (start < 0)
            part.fill({0, poison});
          else if (start < first.size)
            part.copyFrom(first.slice(start, width));
          else
            part.copyFrom(m[v2].getLanes().slice(start - first.size, width));
        }
      });
}

static Action decodeInterleave(InterleaveOp op, Decoder &d) {
  return decodeFilling(
      op, d, [halves = d.slots(op->getOperands())](Machine &m, Datum &result) {
        Lanes lanes = result.getLanes();
        for (int64_t lane = 0; lane < lanes.size; ++lane)
          lanes.set(lane, m[halves[lane % 2]].getLanes().get(lane / 2));
      });
}

static Action decodeDeinterleave(DeinterleaveOp op, Decoder &d) {
  auto decodeHalf = [&](unsigned half) {
    return decodeFilling(
        op->getResult(half), d,
        [source = d.slot(op.getSource()), half](Machine &m, Datum &result) {
          Lanes lanes = result.getLanes();
          for (int64_t lane = 0; lane < lanes.size; ++lane)
            lanes.set(lane, m[source].getLanes().get(2 * lane + half));
        });
  };
  return [even = decodeHalf(0), odd = decodeHalf(1)](Machine &m) {
    return success(succeeded(even(m)) && succeeded(odd(m)));
  };
}

/// The `width` bits from bit `start` of `lanes`, which is little-endian.
static Element readBits(Lanes lanes, Scalar type, int64_t start,
                        unsigned width) {
  Element element;
  for (unsigned done = 0; done < width;) {
    auto [word, taint] = lanes.get((start + done) / type.width);
    unsigned skipped = (start + done) % type.width;
    element.word |= type.toBits(word) >> skipped << done;
    element.taint |= reinterpret(taint);
    done += type.width - skipped;
  }
  element.word &= llvm::maskTrailingOnes<uint64_t>(width);
  return element;
}

void reinterpretLanes(Lanes result, Scalar out, Lanes source, Scalar in) {
  for (int64_t lane = 0; lane < result.size; ++lane) {
    auto [bits, taint] = readBits(source, in, lane * out.width, out.width);
    result.set(lane, {out.fromBits(bits), taint});
  }
}

static Action decodeBitCast(BitCastOp op, Decoder &d) {
  return decodeFilling(
      op, d,
      [source = d.slot(op.getSource()),
       in = Scalar::of(op.getSourceVectorType()),
       out = Scalar::of(op.getType())](Machine &m, Datum &result) {
        reinterpretLanes(result.getLanes(), out, m[source].getLanes(), in);
      });
}

static Action decodeToElements(ToElementsOp op, Decoder &d) {
  return [source = d.slot(op.getSource()),
          results = d.slots(op->getResults())](Machine &m) {
    for (auto [lane, result] : llvm::enumerate(results))
      m[result].setScalar(m[source].getLanes().get(lane));
    return success();
  };
}

Action decodeStep(Operation *op, Decoder &d) {
  return decodeFilling(op->getResult(0), d,
                       [type = Scalar::of(op->getResult(0).getType())](
                           Machine &, Datum &result) {
                         for (int64_t lane = 0; lane < result.sizes[0]; ++lane)
                           result.getLanes().set(lane, {type.wrap(lane)});
                       });
}

/// A mask that is true below `bounds`. A 0-d mask has one bound too.
static Action decodeMaskBelow(Value mask, const MixedIndices &bounds,
                              Decoder &d) {
  return decodeFilling(mask, d, [bounds](Machine &m, Datum &result) {
    Dims corner;
    Taint taint = 0;
    for (auto [dim, bound] : llvm::enumerate(bounds)) {
      Element element =
          bound.slot ? m[*bound.slot].scalar : Element{bound.constant};
      taint |= element.taint;
      corner.push_back(std::clamp<int64_t>(
          element.word, 0, result.getRank() == 0 ? 1 : result.sizes[dim]));
    }
    Lanes lanes = result.getLanes();
    lanes.fill({0, taint});
    (void)forEachRow(corner, [&](ArrayRef<int64_t> row) {
      std::fill_n(lanes.words + dot(row, result.strides), corner.back(), -1);
      return success();
    });
  });
}

static Action decodeCreateMask(CreateMaskOp op, Decoder &d) {
  Dims dynamic(op->getNumOperands(), ShapedType::kDynamic);
  return decodeMaskBelow(op, d.mixed(dynamic, op->getOperands()), d);
}

static Action decodeConstantMask(ConstantMaskOp op, Decoder &d) {
  Dims bounds(op.getMaskDimSizes());
  for (auto [bound, isScalable] :
       llvm::zip(bounds, op.getVectorType().getScalableDims()))
    bound = countElements({bound, isScalable ? d.vscale : 1});
  return decodeMaskBelow(op, d.mixed(bounds, {}), d);
}

/// The op inside applies the mask itself; see Decoder::findMask.
static Action decodeMask(MaskOp op, Decoder &d) {
  Action run = [body = d.body(op.getMaskRegion()),
                results = d.slots(op.getResults())](Machine &m) {
    return m.run(*body, results);
  };
  if (!op.hasPassthru())
    return run;
  auto read = dyn_cast_or_null<TransferReadOp>(op.getMaskableOp());
  if ((read && !read.getPermutationMap().isMinorIdentity()) ||
      d.getShape(op.getMask().getType()) !=
          d.getShape(op.getPassthru().getType()))
    return refuse("a passthru whose lanes are not those of the mask");
  return [run, mask = d.slot(op.getMask()), passthru = d.slot(op.getPassthru()),
          result = d.slot(op.getResult(0))](Machine &m) {
    Datum blended;
    if (failed(run(m)) || failed(m.takeWritable(blended, {result, true})))
      return failure();
    Lanes lanes = blended.getLanes();
    for (int64_t lane = 0; lane < lanes.size; ++lane) {
      auto [isActive, taint] = m[mask].getLanes().get(lane);
      if (!isActive)
        lanes.set(lane, m[passthru].getLanes().get(lane));
      lanes.taints[lane] |= taint;
    }
    m[result] = std::move(blended);
    return success();
  };
}

void addVectorOps(OpTable &table) {
  table.add(decodeBroadcast, decodeTranspose, decodeShapeCast, decodeExtract,
            decodeInsert, decodeExtractSlice, decodeInsertSlice,
            decodeScalableExtract, decodeScalableInsert, decodeShuffle,
            decodeInterleave, decodeDeinterleave, decodeBitCast,
            decodeToElements, decodeCreateMask, decodeConstantMask, decodeMask);
  table.addAll<StepOp>(decodeStep);
  table.addAll<FromElementsOp>(decodeFromElements);
  table.addPassive<YieldOp>();
}

} // namespace tilefuzz::interp
