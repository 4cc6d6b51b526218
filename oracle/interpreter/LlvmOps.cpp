// The ops of the LLVM dialect on numbers, vectors and aggregates, and the casts
// to and from its types. An aggregate is held as a vector of more dimensions.

#include "oracle/interpreter/LlvmOps.h"

#include "oracle/interpreter/Kernels.h"
#include "oracle/interpreter/Pointer.h"
#include "oracle/interpreter/Shapes.h"

namespace tilefuzz::interp {

/// The type that has the same elements in the same order. Null if there is
/// none.
static Type getPlainType(Type type) {
  Type part;
  int64_t count = 0;
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type)) {
    part = array.getElementType();
    count = array.getNumElements();
  } else if (auto record = dyn_cast<LLVM::LLVMStructType>(type);
             record && !record.getBody().empty() &&
             llvm::all_equal(record.getBody())) {
    part = record.getBody().front();
    count = record.getBody().size();
  } else {
    return isa<BaseMemRefType, TensorType>(type) || !isSupported(type) ||
                   Scalar::of(type).getBytes() > 8 || Scalar::of(type).small
               ? Type()
               : type;
  }
  auto row = dyn_cast_or_null<VectorType>(getPlainType(part));
  if (!row || count == 0)
    return nullptr;
  Dims shape{count};
  SmallVector<bool> isScalable{false};
  llvm::append_range(shape, row.getShape());
  llvm::append_range(isScalable, row.getScalableDims());
  return VectorType::get(shape, row.getElementType(), isScalable);
}

bool isPlainLlvmOp(Operation *op) {
  auto isPlain = [](Value value) {
    return isa<LLVM::LLVMPointerType>(getElementTypeOrSelf(value))
               ? Pointer::findStoredType(value).has_value()
               : bool(getPlainType(value.getType()));
  };
  auto fast = dyn_cast<LLVM::FastmathFlagsInterface>(op);
  auto wrapping = dyn_cast<LLVM::IntegerOverflowFlagsInterface>(op);
  return llvm::all_of(op->getOperands(), isPlain) &&
         llvm::all_of(op->getResults(), isPlain) &&
         !(fast && fast.getFastmathAttr() &&
           fast.getFastmathAttr().getValue() != LLVM::FastmathFlags::none) &&
         !(wrapping &&
           (wrapping.hasNoSignedWrap() || wrapping.hasNoUnsignedWrap())) &&
         !op->hasAttr("isDisjoint") && !op->hasAttr("nonNeg");
}

/// An op with one result, whose lanes `fill` sets.
template <typename Fill>
static Action decodeLanes(Operation *op, Decoder &d, Fill fill) {
  Value value = op->getResult(0);
  return [shape = d.getShape(getPlainType(value.getType())),
          result = d.slot(value), operands = d.slots(op->getOperands()),
          fill](Machine &m) {
    if (!shape.empty() && failed(m.create(m[result], shape)))
      return failure();
    SmallVector<Lanes, 4> lanes;
    for (Slot operand : operands)
      lanes.push_back(m[operand].getLanes());
    fill(m[result].getLanes(), ArrayRef(lanes));
    return success();
  };
}

static bool isLosslessCast(Operation *op) {
  if (op->getNumOperands() != 1 || op->getNumResults() != 1)
    return false;
  if (findDescribedMemRef(op->getResult(0)))
    return isa<LLVM::LLVMStructType>(op->getResult(0).getType());
  Type from = getPlainType(op->getOperand(0).getType());
  Type to = getPlainType(op->getResult(0).getType());
  auto describe = [](Type type) {
    Scalar scalar = Scalar::of(type);
    return std::tuple(scalar.width, scalar.precision, isa<VectorType>(type),
                      countElements(getVectorShape(type, 1)),
                      countElements(getVectorShape(type, 2)));
  };
  return from && to && describe(from) == describe(to);
}

static Action decodeLosslessCast(Operation *op, Decoder &d) {
  Type type = getPlainType(op->getResult(0).getType());
  return [source = d.use(op->getOperand(0)), result = d.slot(op->getResult(0)),
          isVector = isa_and_present<VectorType>(type),
          shape = type ? d.getShape(type) : Dims()](Machine &m) {
    m[result] = m.take(source);
    if (isVector)
      m[result].reshape(shape);
    return success();
  };
}

template <Taint State>
static Action decodeUniform(Operation *op, Decoder &d) {
  return decodeLanes(
      op, d, [](Lanes result, ArrayRef<Lanes>) { result.fill({0, State}); });
}

static bool isKnownConstant(Operation *op) {
  auto dense =
      dyn_cast<DenseIntOrFPElementsAttr>(cast<LLVM::ConstantOp>(op).getValue());
  Type type = getPlainType(op->getResult(0).getType());
  if (auto number = dyn_cast<TypedAttr>(cast<LLVM::ConstantOp>(op).getValue());
      !type || !number || !Scalar::find(number.getType()) ||
      Scalar::of(number.getType()).precision != Scalar::of(type).precision)
    return false;
  return dense ? dense.isSplat() ||
                     dense.size() == countElements(getVectorShape(type, 2))
               : isa<IntegerAttr, FloatAttr>(
                     cast<LLVM::ConstantOp>(op).getValue());
}

static Action decodeLlvmConstant(Operation *op, Decoder &d) {
  Scalar type = Scalar::of(getPlainType(op->getResult(0).getType()));
  Attribute value = cast<LLVM::ConstantOp>(op).getValue();
  SmallVector<int64_t> words;
  if (auto dense = dyn_cast<DenseElementsAttr>(value))
    for (Attribute number : dense.getValues<Attribute>())
      words.push_back(type.fromAttribute(number));
  else
    words = {type.fromAttribute(value)};
  return decodeLanes(op, d, [words](Lanes result, ArrayRef<Lanes>) {
    for (int64_t lane = 0; lane < result.size; ++lane)
      result.set(lane, {words[lane % words.size()]});
  });
}

/// Where the part at `position` starts among the lanes of `aggregate`.
static int64_t locateMember(Value aggregate, ArrayRef<int64_t> position,
                            Decoder &d) {
  return dot(position,
             getRowMajorStrides(d.getShape(getPlainType(aggregate.getType()))));
}

/// The fields are the two pointers, the offset, the sizes and the strides.
static Action decodeDescriptorField(LLVM::ExtractValueOp op, Decoder &d) {
  return [source = d.slot(op.getContainer()), position = op.getPosition(),
          bytes = Scalar::of(findDescribedMemRef(op.getContainer())).getBytes(),
          result = d.slot(op)](Machine &m) {
    const Datum &view = m[source];
    if (position[0] < 2)
      m[result] = {{}, view.storage, view.origin * bytes};
    else
      m[result].setInteger(position[0] == 2   ? view.offset - view.origin
                           : position[0] == 3 ? view.sizes[position[1]]
                                              : view.strides[position[1]]);
    return success();
  };
}

static Action decodeExtractValue(Operation *any, Decoder &d) {
  auto op = cast<LLVM::ExtractValueOp>(any);
  if (findDescribedMemRef(op.getContainer()))
    return decodeDescriptorField(op, d);
  return decodeLanes(
      op, d,
      [start = locateMember(op.getContainer(), op.getPosition(), d)](
          Lanes result, ArrayRef<Lanes> operands) {
        result.copyFrom(operands[0].slice(start, result.size));
      });
}

static bool isKnownField(Operation *any) {
  auto op = cast<LLVM::ExtractValueOp>(any);
  MemRefType type = findDescribedMemRef(op.getContainer());
  ArrayRef<int64_t> position = op.getPosition();
  if (!type)
    return isPlainLlvmOp(op);
  return position[0] < 3 ? position.size() == 1
                         : position.size() == 2 && position[1] < type.getRank();
}

/// The first operand with the second put in at `start`; poison if it does not
/// fit there.
static void insertLanes(Lanes result, ArrayRef<Lanes> operands, Element start) {
  result.copyFrom(operands[0]);
  if (start.taint || start.word < 0 ||
      start.word > result.size - operands[1].size)
    return result.fill({0, poison});
  result.slice(start.word, operands[1].size).copyFrom(operands[1]);
}

static void extractLanes(Lanes result, Lanes whole, Element start) {
  if (start.taint || start.word < 0 || start.word > whole.size - result.size)
    return result.fill({0, poison});
  result.copyFrom(whole.slice(start.word, result.size));
}

static Action decodeInsertion(Operation *op, Decoder &d) {
  std::optional<int64_t> start;
  if (auto member = dyn_cast<LLVM::InsertValueOp>(op))
    start = locateMember(member.getContainer(), member.getPosition(), d);
  if (auto part = dyn_cast<LLVM::vector_insert>(op))
    start =
        part.getPos() *
        (cast<VectorType>(part.getSrcvec().getType()).isScalable() ? d.vscale
                                                                   : 1);
  return decodeLanes(op, d, [start](Lanes result, ArrayRef<Lanes> operands) {
    insertLanes(result, operands, start ? Element{*start} : operands[2].get(0));
  });
}

static Action decodeExtraction(Operation *op, Decoder &d) {
  std::optional<int64_t> start;
  if (auto part = dyn_cast<LLVM::vector_extract>(op))
    start = part.getPos() *
            (cast<VectorType>(part.getType()).isScalable() ? d.vscale : 1);
  return decodeLanes(op, d, [start](Lanes result, ArrayRef<Lanes> operands) {
    extractLanes(result, operands[0],
                 start ? Element{*start} : operands[1].get(0));
  });
}

/// The mask of scalable vectors is all zeros.
static Action decodeLlvmShuffle(Operation *op, Decoder &d) {
  return decodeLanes(
      op, d,
      [mask = cast<LLVM::ShuffleVectorOp>(op).getMask()](
          Lanes result, ArrayRef<Lanes> operands) {
        for (int64_t lane = 0; lane < result.size; ++lane) {
          int64_t from = mask[lane % mask.size()];
          result.set(lane, from < 0 ? Element{0, poison}
                                    : operands[from / operands[0].size].get(
                                          from % operands[0].size));
        }
      });
}

static Action decodeLlvmInterleave(Operation *op, Decoder &d) {
  return decodeLanes(op, d, [](Lanes result, ArrayRef<Lanes> operands) {
    for (int64_t lane = 0; lane < result.size; ++lane)
      result.set(lane, operands[lane % 2].get(lane / 2));
  });
}

static Action decodeLlvmDeinterleave(Operation *op, Decoder &d) {
  return decodeLanes(op, d, [](Lanes result, ArrayRef<Lanes> operands) {
    for (int64_t lane = 0; lane < result.size; ++lane)
      result.set(lane % 2 * (result.size / 2) + lane / 2,
                 operands[0].get(lane));
  });
}

static Action decodeLlvmBitcast(Operation *op, Decoder &d) {
  return decodeLanes(op, d,
                     [in = Scalar::of(op->getOperand(0).getType()),
                      out = Scalar::of(op->getResult(0).getType())](
                         Lanes result, ArrayRef<Lanes> operands) {
                       reinterpretLanes(result, out, operands[0], in);
                     });
}

static Action decodeLlvmVscale(Operation *op, Decoder &d) {
  return decodeLanes(op, d, [vscale = d.vscale](Lanes result, ArrayRef<Lanes>) {
    result.fill({vscale});
  });
}

/// The operands are the vector; or a start and the vector; or those, a mask and
/// a number of lanes.
static Action decodeLlvmReduction(Operation *op, arith::AtomicRMWKind kind,
                                  Decoder &d) {
  return
      [operands = d.slots(op->getOperands()), result = d.slot(op->getResult(0)),
       combiner = getCombiner(kind, Scalar::of(op->getResult(0).getType()))](
          Machine &m) {
        bool hasStart = operands.size() > 1;
        bool isMasked = operands.size() > 2;
        Lanes lanes = m[operands[hasStart]].getLanes();
        Element total = m[operands[0]].getLanes().get(0);
        if (isMasked)
          lanes.size = std::min(lanes.size, m[operands[3]].scalar.word);
        for (int64_t lane = !hasStart; lane < lanes.size; ++lane) {
          Element isActive =
              isMasked ? m[operands[2]].getLanes().get(lane) : Element{-1};
          if (failed(m.observe(isActive.taint, "the mask")) ||
              (isActive.word &&
               failed(combiner.accumulate(m, total, lanes.get(lane)))))
            return failure();
        }
        m[result].setScalar(total);
        return m.charge(std::max<int64_t>(lanes.size, 0));
      };
}

/// `Binary` is the op on two operands, and the others reduce with it.
template <typename Binary, typename... Reductions>
static void addCombiningOps(OpTable &table, arith::AtomicRMWKind kind) {
  table.addAdmitted<Binary>(isPlainLlvmOp, [kind](Operation *op, Decoder &d) {
    return decodeElementwise(op, d, getCombiner(kind, {}).kernel);
  });
  table.addAdmitted<Reductions...>(isPlainLlvmOp,
                                   [kind](Operation *op, Decoder &d) {
                                     return decodeLlvmReduction(op, kind, d);
                                   });
}

static void addLlvmArithmetic(OpTable &table) {
  using namespace LLVM;
  using enum arith::AtomicRMWKind;
  addCombiningOps<AddOp, vector_reduce_add, VPReduceAddOp>(table, addi);
  addCombiningOps<MulOp, vector_reduce_mul, VPReduceMulOp>(table, muli);
  addCombiningOps<AndOp, vector_reduce_and, VPReduceAndOp>(table, andi);
  addCombiningOps<OrOp, vector_reduce_or, VPReduceOrOp>(table, ori);
  addCombiningOps<XOrOp, vector_reduce_xor, VPReduceXorOp>(table, xori);
  addCombiningOps<SMinOp, vector_reduce_smin, VPReduceSMinOp>(table, mins);
  addCombiningOps<SMaxOp, vector_reduce_smax, VPReduceSMaxOp>(table, maxs);
  addCombiningOps<UMinOp, vector_reduce_umin, VPReduceUMinOp>(table, minu);
  addCombiningOps<UMaxOp, vector_reduce_umax, VPReduceUMaxOp>(table, maxu);
  addCombiningOps<FAddOp, vector_reduce_fadd, VPReduceFAddOp>(table, addf);
  addCombiningOps<FMulOp, vector_reduce_fmul, VPReduceFMulOp>(table, mulf);
  addCombiningOps<MinNumOp, vector_reduce_fmin, VPReduceFMinOp>(table, minnumf);
  addCombiningOps<MaxNumOp, vector_reduce_fmax, VPReduceFMaxOp>(table, maxnumf);
  addCombiningOps<MinimumOp, vector_reduce_fminimum>(table, minimumf);
  addCombiningOps<MaximumOp, vector_reduce_fmaximum>(table, maximumf);
  // These have their decoders beside those of arith.
  table.admit<FMulAddOp, ICmpOp>(isPlainLlvmOp);
  table.admit<SelectOp>([](Operation *op) {
    return isPlainLlvmOp(op) && isSupported(op->getResult(0).getType());
  });
}

void addLlvmOps(OpTable &table) {
  using namespace LLVM;
  table.addAdmitted<UnrealizedConversionCastOp>(isLosslessCast,
                                                decodeLosslessCast);
  table.addAdmitted<ConstantOp>(isKnownConstant, decodeLlvmConstant);
  table.addAdmitted<ExtractValueOp>(isKnownField, decodeExtractValue);
  auto hasNoPointer = [](Operation *op) {
    return isPlainLlvmOp(op) && getPlainType(op->getResult(0).getType());
  };
  table.addAdmitted<PoisonOp, UndefOp>(hasNoPointer, decodeUniform<poison>);
  table.addAdmitted<ZeroOp>(hasNoPointer, decodeUniform<0>);
  table.addAdmitted<InsertValueOp, InsertElementOp, vector_insert>(
      hasNoPointer, decodeInsertion);
  table.addAdmitted<ExtractElementOp, vector_extract>(hasNoPointer,
                                                      decodeExtraction);
  table.addAdmitted<ShuffleVectorOp>(hasNoPointer, decodeLlvmShuffle);
  table.addAdmitted<vector_interleave2>(hasNoPointer, decodeLlvmInterleave);
  table.addAdmitted<vector_deinterleave2>(hasNoPointer, decodeLlvmDeinterleave);
  table.addAdmitted<BitcastOp>(hasNoPointer, decodeLlvmBitcast);
  table.addAdmitted<LLVM::vscale>(hasNoPointer, decodeLlvmVscale);
  table.addAll<StepVectorOp>(decodeStep);
  addLlvmArithmetic(table);
}

} // namespace tilefuzz::interp
