// Constants, poison and globals.

#include "oracle/interpreter/Events.h"
#include "oracle/interpreter/Shapes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace tilefuzz::interp {

static Action setScalar(Slot result, Element element) {
  return [result, element](Machine &m) {
    m[result].setScalar(element);
    return success();
  };
}

static LogicalResult fillFromBlob(Machine &m, Lanes lanes, Scalar type,
                                  ArrayRef<char> bytes) {
  if (bytes.size() != static_cast<size_t>(lanes.size) * type.getBytes())
    return refuse("the data of this resource")(m);
  for (int64_t lane = 0; lane < lanes.size; ++lane)
    lanes.set(lane, {type.fromMemory(bytes.data() + lane * type.getBytes())});
  return success();
}

static LogicalResult createFrom(Machine &m, Datum &datum,
                                ArrayRef<int64_t> shape,
                                ElementsAttr elements) {
  if (failed(m.create(datum, shape)))
    return failure();
  Lanes lanes = datum.getLanes();
  Scalar type = Scalar::of(elements.getType());
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(elements))
    return fillFromBlob(m, lanes, type, resource.getData());
  if (auto splat = dyn_cast<SplatElementsAttr>(elements)) {
    lanes.fill({type.fromAttribute(splat.getSplatValue<Attribute>())});
    return success();
  }
  if (elements.getNumElements() != lanes.size)
    return refuse("scalable constants that are not splats")(m);
  int64_t lane = 0;
  // A sparse attribute crashes when it is asked for values of the other kind.
  if (type.isFloat()) {
    if (auto reals = elements.tryGetValues<APFloat>())
      for (const APFloat &real : *reals)
        lanes.set(lane++,
                  {type.fromBits(real.bitcastToAPInt().getZExtValue())});
  } else if (auto integers = elements.tryGetValues<APInt>()) {
    for (const APInt &integer : *integers)
      lanes.set(lane++, {type.fromInteger(integer)});
  }
  return lane == lanes.size ? success() : refuse("this kind of constant")(m);
}

static Dims getStaticShape(Type type, Decoder &d) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return Dims(tensor.getShape());
  return d.getShape(type);
}

static Action decodeConstant(arith::ConstantOp op, Decoder &d) {
  auto elements = dyn_cast<ElementsAttr>(op.getValue());
  if (!elements)
    return setScalar(d.slot(op),
                     {Scalar::of(op.getType()).fromAttribute(op.getValue())});
  if (isa<BaseMemRefType>(op.getType()))
    return refuse("memref constants");
  return [elements, shape = getStaticShape(op.getType(), d),
          result = d.slot(op), cached = Datum()](Machine &m) mutable {
    if (!cached.storage && failed(createFrom(m, cached, shape, elements)))
      return failure();
    m[result] = cached;
    return success();
  };
}

static Action decodeIndexConstant(index::ConstantOp op, Decoder &d) {
  return setScalar(d.slot(op), {op.getValue().getSExtValue()});
}

static Action decodeBoolConstant(index::BoolConstantOp op, Decoder &d) {
  return setScalar(d.slot(op), {op.getValue() ? -1 : 0});
}

static Action decodeSizeOf(index::SizeOfOp op, Decoder &d) {
  return setScalar(d.slot(op), {64});
}

static Action decodeVscale(vector::VectorScaleOp op, Decoder &d) {
  return setScalar(d.slot(op), {d.vscale});
}

static Action decodePoison(Operation *op, Decoder &d) {
  Value value = op->getResult(0);
  auto shaped = dyn_cast<ShapedType>(value.getType());
  if (!shaped)
    return setScalar(d.slot(value), {0, poison});
  if (isa<BaseMemRefType>(shaped) || !shaped.hasStaticShape())
    return refuse("poison of " + describe(shaped));
  return
      [shape = getStaticShape(shaped, d), result = d.slot(value)](Machine &m) {
        return m.createFilled(m[result], shape, {0, poison});
      };
}

static LogicalResult createGlobal(Machine &m, memref::GlobalOp global,
                                  Datum &buffer) {
  MemRefType type = global.getType();
  if (failed(Layout(type, m.options.vscale)
                 .allocate(m, buffer, type.getShape(),
                           global.getConstant() ? Storage::Kind::ConstantGlobal
                                                : Storage::Kind::Global,
                           global.getAlignment().value_or(0))))
    return failure();
  // It was there all along, even if a parallel loop is the first to ask for it.
  buffer.storage->birth = 0;
  if (global.isExternal())
    makeUpContents(buffer, type, global.getName());
  if (global.isExternal() || global.isUninitialized())
    return success();
  if (isa<VectorType>(type.getElementType()))
    return refuse("initialised globals of vectors")(m);
  Datum contents;
  if (failed(createFrom(m, contents, type.getShape(),
                        cast<ElementsAttr>(*global.getInitialValue()))))
    return failure();
  copyElements(buffer, contents);
  return success();
}

static Action decodeGetGlobal(memref::GetGlobalOp op, Decoder &d) {
  return [global = SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(
              op, op.getNameAttr()),
          result = d.slot(op)](Machine &m) {
    Datum &buffer = m.globals[global];
    if (!buffer.storage && failed(createGlobal(m, global, buffer)))
      return failure();
    m[result] = buffer;
    return success();
  };
}

void addConstantOps(OpTable &table) {
  table.add(decodeConstant, decodeIndexConstant, decodeBoolConstant,
            decodeSizeOf, decodeVscale, decodeGetGlobal);
  table.addAll<ub::PoisonOp>(decodePoison);
}

} // namespace tilefuzz::interp
