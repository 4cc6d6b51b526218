// Builds linalg ops from computations.

#include "generators/program/Structured.h"

#include "generators/program/Scalars.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

Indexing getIdentity(unsigned rank) {
  return llvm::to_vector<4>(llvm::seq(rank));
}

Dims selectDims(ArrayRef<Dim> loops, ArrayRef<unsigned> indexing) {
  return llvm::map_to_vector<4>(indexing,
                                [&](unsigned loop) { return loops[loop]; });
}

Computation Computation::elementwise(ArrayRef<Shaped> inputs,
                                     const Shaped &init) {
  Indexing identity = getIdentity(init.getRank());
  Computation computation{init.dims, {}, {init, identity}};
  for (const Shaped &input : inputs)
    computation.inputs.push_back({input, identity});
  return computation;
}

int64_t Computation::countTerms() const {
  return countElements(loops) / countElements(selectDims(loops, init.indexing));
}

SmallVector<Value> Computation::getInputValues() const {
  return llvm::map_to_vector(
      inputs, [](const Operand &input) { return input.array.value; });
}

static AffineMap getMap(const Operand &operand, unsigned loopCount) {
  if (operand.map)
    return operand.map;
  return AffineMap::getMultiDimMapWithTargets(loopCount, operand.indexing,
                                              operand.array.value.getContext());
}

SmallVector<AffineMap> Computation::getMaps() const {
  SmallVector<AffineMap> maps;
  for (const Operand &operand :
       llvm::concat<const Operand>(inputs, ArrayRef(init)))
    maps.push_back(getMap(operand, loops.size()));
  return maps;
}

SmallVector<utils::IteratorType> Computation::getIterators() const {
  SmallVector<utils::IteratorType> iterators;
  for (unsigned loop : getIdentity(loops.size()))
    iterators.push_back(isReduction(loop) ? utils::IteratorType::reduction
                                          : utils::IteratorType::parallel);
  return iterators;
}

SmallVector<Type> Computation::getResultTypes() const {
  Type type = init.array.value.getType();
  if (isa<TensorType>(type))
    return {type};
  return {};
}

Bound buildBody(Program &program, const Computation &computation,
                OpBuilder &inside, ValueRange arguments, Body body) {
  OpBuilder::InsertionGuard guard(program.builder);
  program.builder.setInsertionPointToEnd(inside.getBlock());
  SmallVector<Scalar> inputs;
  for (auto [input, argument] : llvm::zip(computation.inputs, arguments))
    inputs.push_back({argument, program.getBound(input.array)});
  Scalar result = body(
      inputs, {arguments.back(), program.getBound(computation.init.array)});
  program.create<linalg::YieldOp>(result.value);
  return result.bound;
}

Shaped noteOp(Program &program, Operation *op, const Computation &computation,
              Bound bound) {
  for (const Operand &input : computation.inputs)
    program.noteRead(input.array);
  program.noteStructuredOp(op, computation.loops);
  return program.noteWrite(op, computation.init.array, bound);
}

Shaped buildGeneric(Program &program, const Computation &computation,
                    Body body) {
  Bound bound = 0;
  auto op = program.create<linalg::GenericOp>(
      computation.getResultTypes(), computation.getInputValues(),
      computation.init.array.value, computation.getMaps(),
      computation.getIterators(),
      [&](OpBuilder &inside, Location, ValueRange arguments) {
        bound = buildBody(program, computation, inside, arguments, body);
      });
  return noteOp(program, op, computation, bound);
}

std::pair<Shaped, Shaped> buildGenericPair(Program &program,
                                           const Computation &computation,
                                           const Operand &second,
                                           PairBody body) {
  SmallVector<Type> results = computation.getResultTypes();
  if (!results.empty())
    results.push_back(second.array.value.getType());
  SmallVector<AffineMap> maps = computation.getMaps();
  maps.push_back(getMap(second, computation.loops.size()));
  Bound firstBound = 0;
  Scalar last;
  auto op = program.create<linalg::GenericOp>(
      results, computation.getInputValues(),
      ValueRange{computation.init.array.value, second.array.value}, maps,
      computation.getIterators(),
      [&](OpBuilder &inside, Location, ValueRange arguments) {
        Scalar secondInit{arguments.back(), program.getBound(second.array)};
        firstBound =
            buildBody(program, computation, inside, arguments.drop_back(),
                      [&](ArrayRef<Scalar> inputs, Scalar init) {
                        auto both = body(inputs, init, secondInit);
                        last = both.second;
                        return both.first;
                      });
      });
  op.getBody()->getTerminator()->insertOperands(1, last.value);
  Shaped first = noteOp(program, op, computation, firstBound);
  return {first, program.noteWrite(op, second.array, last.bound, 1)};
}

Shaped buildFill(Program &program, Scalar value, const Shaped &init) {
  auto op = program.create<linalg::FillOp>(value.value, init.value);
  return noteOp(program, op, Computation::elementwise({}, init), value.bound);
}

Shaped buildNegation(Program &program, const Shaped &input,
                     const Shaped &init) {
  return buildGeneric(program, Computation::elementwise(input, init),
                      [&](ArrayRef<Scalar> inputs, Scalar) {
                        return negate(program, inputs[0]);
                      });
}

Shaped buildSum(Program &program, ArrayRef<Shaped> inputs, const Shaped &init) {
  Computation computation = Computation::elementwise(inputs, init);
  auto op = program.create<linalg::AddOp>(
      computation.getResultTypes(), computation.getInputValues(), init.value);
  return noteOp(program, op, computation,
                program.getBound(inputs[0]) + program.getBound(inputs[1]));
}

Bound getContractionBound(const Program &program,
                          const Computation &computation) {
  return program.getBound(computation.init.array) +
         program.getBound(computation.inputs[0].array) *
             program.getBound(computation.inputs[1].array) *
             computation.countTerms();
}

Shaped buildMatmul(Program &program, const Computation &computation,
                   Extension extension) {
  Builder &builder = program.builder;
  SmallVector<NamedAttribute> attributes{builder.getNamedAttr(
      "indexing_maps", builder.getAffineMapArrayAttr(computation.getMaps()))};
  Bound bound = getContractionBound(program, computation);
  if (extension == Extension::Unsigned) {
    attributes.push_back(builder.getNamedAttr(
        "cast",
        builder.getAttr<linalg::TypeFnAttr>(linalg::TypeFn::cast_unsigned)));
    bound = unbounded;
  }
  SmallVector<Type> results = computation.getResultTypes();
  SmallVector<Value> inputs = computation.getInputValues();
  Value init = computation.init.array.value;
  Operation *op =
      computation.loops.size() == 3
          ? program.create<linalg::MatmulOp>(results, inputs, init, attributes)
                .getOperation()
          : program.create<linalg::BatchMatmulOp>(results, inputs, init,
                                                  attributes);
  return noteOp(program, op, computation, bound);
}

Type getOuterProductType(Type type) {
  if (type.isF16() || type.isBF16())
    return Float32Type::get(type.getContext());
  if (type.isInteger(8) || type.isInteger(16))
    return IntegerType::get(type.getContext(),
                            4 * type.getIntOrFloatBitWidth());
  return type;
}

} // namespace tilefuzz::generators
