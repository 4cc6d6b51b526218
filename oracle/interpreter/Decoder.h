// Turns a function into code, through a table with a decoder for each op.
//
// To add an op, write `static Action decodeFoo(FooOp op, Decoder &d)` in the
// file of its dialect, and list it at the end of that file. A decoder reads the
// op once; the action that it returns may run millions of times.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_DECODER_H
#define TILEFUZZ_ORACLE_INTERPRETER_DECODER_H

#include "oracle/interpreter/LastUses.h"
#include "oracle/interpreter/Machine.h"

namespace tilefuzz::interp {

/// The shape of a vector at a vector length; empty for a scalar.
Dims getVectorShape(Type type, unsigned vscale);

class Decoder {
public:
  static std::unique_ptr<FunctionCode>
  decodeFunction(func::FuncOp function, unsigned vscale, unsigned lanes);

  Slot slot(Value value);
  Slots slots(ValueRange values);
  /// For operands of the op that is being decoded.
  Use use(Value value);
  Uses uses(ValueRange values);
  /// `constants`, with each dynamic entry replaced by the next of `values`.
  MixedIndices mixed(ArrayRef<int64_t> constants, ValueRange values);
  const Body *body(Region &region);
  /// For a region that the lanes of a warp run in step: all of them run one op
  /// before any runs the next. It takes and yields the values of all.
  const Body *bodyInStep(Region &region);
  /// Each of lane 0's, followed by those of the other lanes.
  Slots forAllLanes(ArrayRef<Slot> slots) const;
  Uses forAllLanes(ArrayRef<Use> uses) const;
  size_t getBlockNumber(Block *block) const { return blockNumbers.at(block); }

  Dims getShape(Type type) const { return getVectorShape(type, vscale); }
  /// The scalars in one element of a memref or a tensor.
  int64_t getWidth(Type type) const;
  /// The mask of the vector.mask around `op`.
  std::optional<Slot> findMask(Operation *op);

  const unsigned vscale;
  const unsigned lanes;

private:
  Decoder(func::FuncOp function, unsigned vscale, unsigned lanes,
          FunctionCode &code)
      : vscale(vscale), lanes(lanes), code(code), lastUses(function) {}
  BlockCode decodeBlock(Block &block, bool isInStep);
  const Body *decodeRegion(Region &region, bool isInStep);

  FunctionCode &code;
  LastUses lastUses;
  DenseMap<Value, Slot> slotNumbers;
  DenseMap<Block *, size_t> blockNumbers;
  Operation *currentOp = nullptr;
  /// The lane whose values `slot` and `use` give.
  unsigned lane = 0;
};

/// An action that ends the run, because the interpreter lacks `what`.
Action refuse(const Twine &what);

/// Empty unless the lanes of a warp must run `op` together.
Action decodeForWholeWarp(Operation *op, Decoder &d);

class OpTable {
public:
  /// An empty action stands for an op that does nothing.
  using Decode = std::function<Action(Operation *, Decoder &)>;

  static const OpTable &get();
  const Decode *find(Operation *op) const;

  void add(TypeID op, Decode decode) { decoders[op] = std::move(decode); }
  template <typename... Ops>
  void add(Action (*...decode)(Ops, Decoder &)) {
    (add(TypeID::get<Ops>(),
         [decode](Operation *op, Decoder &d) {
           return decode(cast<Ops>(op), d);
         }),
     ...);
  }
  /// One decoder for several ops.
  template <typename... Ops>
  void addAll(const Decode &decode) {
    (add(TypeID::get<Ops>(), decode), ...);
  }
  /// Ops that do nothing, or that their parent executes.
  template <typename... Ops>
  void addPassive() {
    addAll<Ops...>([](Operation *, Decoder &) { return Action(); });
  }

  /// Says which forms of an op its decoder knows, in place of the usual checks
  /// of types and attributes.
  using Admits = bool (*)(Operation *);
  template <typename... Ops>
  void admit(Admits admits) {
    ((admissions[TypeID::get<Ops>()] = admits), ...);
  }
  template <typename... Ops>
  void addAdmitted(Admits admits, const Decode &decode) {
    admit<Ops...>(admits);
    addAll<Ops...>(decode);
  }
  Admits findAdmission(Operation *op) const {
    return admissions.lookup(op->getName().getTypeID());
  }

  /// For an op whose class LLVM does not install.
  void addNamed(StringRef op, Decode decode) { named[op] = std::move(decode); }

  /// For every op with linalg's structured interface.
  Decode structured;

private:
  DenseMap<TypeID, Decode> decoders;
  DenseMap<TypeID, Admits> admissions;
  llvm::StringMap<Decode> named;
};

void addAffineOps(OpTable &table);
void addBufferizationOps(OpTable &table);
void addConstantOps(OpTable &table);
void addControlOps(OpTable &table);
void addDmaOps(OpTable &table);
void addFloatOps(OpTable &table);
void addIntegerOps(OpTable &table);
void addLinalgOps(OpTable &table);
void addLlvmMemoryOps(OpTable &table);
void addLlvmOps(OpTable &table);
void addMemRefOps(OpTable &table);
void addMemRefViewOps(OpTable &table);
void addPrintOps(OpTable &table);
void addScfOps(OpTable &table);
void addStructuredOps(OpTable &table);
void addSveOps(OpTable &table);
void addTensorOps(OpTable &table);
void addTestOps(OpTable &table);
void addTileOps(OpTable &table);
void addZaOps(OpTable &table);
void addVectorMemoryOps(OpTable &table);
void addVectorOps(OpTable &table);
void addVectorReductionOps(OpTable &table);
void addWarpOps(OpTable &table);

bool isSupported(Type type);
/// Names `op`, or a type or an attribute of it, if the interpreter lacks it.
std::optional<std::string> findUnsupportedPart(Operation *op);
std::optional<std::string> findUnmodelledAttribute(Operation *op);
/// "type 'i256'"
std::string describe(Type type);

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_DECODER_H
