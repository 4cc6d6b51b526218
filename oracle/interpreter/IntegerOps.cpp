// The integer ops of arith, math and index, and select.

#include "oracle/interpreter/Kernels.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"

namespace tilefuzz::interp {

namespace {

using Wide = __int128;
using UnsignedWide = unsigned __int128;

/// One lane of the operands.
struct Operands {
  int64_t a;
  int64_t b;
  Scalar type;

  uint64_t ua() const { return type.asUnsigned(a); }
  uint64_t ub() const { return type.asUnsigned(b); }
};

/// The options of the kernels in this file. Each makes some results poison.
enum Flag : unsigned { NoSignedWrap = 1, NoUnsignedWrap = 2, Exact = 4 };

} // namespace

/// A kernel that wraps `Compute`, a function of `Operands`, to the result type.
template <auto Compute>
static LogicalResult map(const KernelCall &call) {
  int64_t *__restrict result = call.result.words;
  const int64_t *a = call.operands[0].words;
  const int64_t *b = call.operands[1].words;
  Scalar in = call.in;
  Scalar out = call.out;
  for (int64_t lane = 0, size = call.result.size; lane < size; ++lane)
    result[lane] = out.wrap(Compute(Operands{a[lane], b[lane], in}));
  return success();
}

template <typename Predicate>
static LogicalResult poisonWhere(const KernelCall &call, Predicate isPoison) {
  for (int64_t lane = 0; lane < call.result.size; ++lane)
    if (isPoison(Operands{call.operands[0].words[lane],
                          call.operands[1].words[lane], call.in},
                 call.result.words[lane]))
      call.result.taints[lane] |= poison;
  return success();
}

/// `Compute` is generic, so that it also gives the results that do not wrap.
template <auto Compute>
static LogicalResult mapWrapping(const KernelCall &call) {
  (void)map<[](Operands x) { return Compute(x.ua(), x.ub()); }>(call);
  if (!call.option)
    return success();
  return poisonWhere(call, [&](Operands x, int64_t result) {
    return (call.option & NoSignedWrap &&
            Compute(Wide(x.a), Wide(x.b)) != result) ||
           (call.option & NoUnsignedWrap &&
            Compute(UnsignedWide(x.ua()), UnsignedWide(x.ub())) !=
                call.out.asUnsigned(result));
  });
}

constexpr Kernel add = mapWrapping<[](auto a, auto b) { return a + b; }>;
constexpr Kernel subtract = mapWrapping<[](auto a, auto b) { return a - b; }>;
constexpr Kernel multiply = mapWrapping<[](auto a, auto b) { return a * b; }>;
constexpr Kernel truncate = mapWrapping<[](auto a, auto) { return a; }>;
constexpr Kernel bitAnd = map<[](Operands x) { return x.a & x.b; }>;
constexpr Kernel bitOr = map<[](Operands x) { return x.a | x.b; }>;
constexpr Kernel bitXor = map<[](Operands x) { return x.a ^ x.b; }>;
constexpr Kernel minSigned = map<[](Operands x) { return std::min(x.a, x.b); }>;
constexpr Kernel maxSigned = map<[](Operands x) { return std::max(x.a, x.b); }>;
constexpr Kernel minUnsigned =
    map<[](Operands x) { return std::min(x.ua(), x.ub()); }>;
constexpr Kernel maxUnsigned =
    map<[](Operands x) { return std::max(x.ua(), x.ub()); }>;

static LogicalResult shiftLeft(const KernelCall &call) {
  (void)map<[](Operands x) { return x.ua() << (x.b & 63); }>(call);
  return poisonWhere(call, [&](Operands x, int64_t result) {
    return x.ub() >= x.type.width ||
           (call.option & NoSignedWrap && result >> x.ub() != x.a) ||
           (call.option & NoUnsignedWrap &&
            x.type.asUnsigned(result) >> x.ub() != x.ua());
  });
}

template <bool IsSigned>
static LogicalResult shiftRight(const KernelCall &call) {
  (void)map<[](Operands x) -> int64_t {
    return IsSigned ? x.a >> (x.b & 63) : x.ua() >> (x.b & 63);
  }>(call);
  return poisonWhere(call, [&](Operands x, int64_t) {
    return x.ub() >= x.type.width ||
           (call.option & Exact &&
            x.ua() & llvm::maskTrailingOnes<uint64_t>(x.ub()));
  });
}

/// Divisions trap. `Compute` sees only the lanes on which they do not.
template <bool IsSigned, auto Compute>
static LogicalResult divide(const KernelCall &call) {
  Machine &m = call.machine;
  for (int64_t lane = 0; lane < call.result.size; ++lane) {
    auto [divisor, taint] = call.operands[1].get(lane);
    Operands x{call.operands[0].words[lane], divisor, call.in};
    if (failed(m.observe(taint, "the divisor")))
      return failure();
    if (divisor == 0)
      return m.fail(Status::Undefined, "division-by-zero", "the divisor is 0");
    call.result.words[lane] = 0;
    if (call.result.taints[lane])
      continue;
    if (IsSigned && divisor == -1 && x.a == x.type.getMinSigned())
      return m.fail(Status::Undefined, "division-overflow",
                    Twine(x.a) + " is divided by -1");
    call.result.words[lane] = call.out.wrap(Compute(x));
    if (call.option & Exact && (IsSigned ? x.a % x.b : x.ua() % x.ub()) != 0)
      call.result.taints[lane] |= poison;
  }
  return success();
}

/// Sign extension keeps unsigned order.
template <typename Word, typename Predicate>
constexpr Kernel compare =
    map<[](Operands x) { return Predicate()(Word(x.a), Word(x.b)); }>;

/// The predicates of arith and of index have the same names.
template <typename Predicate>
static Kernel getComparison(Predicate predicate) {
  return llvm::StringSwitch<Kernel>(stringifyEnum(predicate))
      .Case("eq", compare<int64_t, std::equal_to<>>)
      .Case("ne", compare<int64_t, std::not_equal_to<>>)
      .Case("slt", compare<int64_t, std::less<>>)
      .Case("sle", compare<int64_t, std::less_equal<>>)
      .Case("sgt", compare<int64_t, std::greater<>>)
      .Case("sge", compare<int64_t, std::greater_equal<>>)
      .Case("ult", compare<uint64_t, std::less<>>)
      .Case("ule", compare<uint64_t, std::less_equal<>>)
      .Case("ugt", compare<uint64_t, std::greater<>>)
      .Default(compare<uint64_t, std::greater_equal<>>);
}

template <typename Op>
static Action decodeCmpI(Op op, Decoder &d) {
  return decodeElementwise(op, d, getComparison(op.getPredicate()));
}

static Action decodeIndexCmp(index::CmpOp op, Decoder &d) {
  return decodeElementwise(op, d, getComparison(op.getPred()));
}

static LogicalResult select(const KernelCall &call) {
  auto [condition, onTrue, onFalse] = call.operands;
  Lanes result = call.result;
  for (int64_t lane = 0; lane < result.size; ++lane) {
    int64_t chosen = condition.words[lane];
    result.words[lane] =
        (onTrue.words[lane] & chosen) | (onFalse.words[lane] & ~chosen);
    result.taints[lane] =
        undefined & (condition.taints[lane] | (onTrue.taints[lane] & chosen) |
                     (onFalse.taints[lane] & ~chosen));
  }
  return success();
}

template <typename Op>
static Action decodeSelect(Op op, Decoder &d) {
  if (!isa<ShapedType>(op.getType()) ||
      isa<ShapedType>(op.getCondition().getType()))
    return decodeElementwise(op, d, select);
  return
      [condition = d.slot(op.getCondition()), onTrue = d.use(op.getTrueValue()),
       onFalse = d.use(op.getFalseValue()), result = d.slot(op),
       isBuffer = isa<BaseMemRefType>(op.getType())](Machine &m) {
        auto [isTrue, taint] = m[condition].scalar;
        if (taint & undefined && !isBuffer)
          return m.createFilled(m[result], m[onTrue.slot].sizes, {0, taint});
        m[result] = m.take(isTrue ? onTrue : onFalse);
        return m.observe(taint,
                         isBuffer ? "the choice of a buffer" : "the condition");
      };
}

static LogicalResult power(const KernelCall &call) {
  (void)map<[](Operands x) -> uint64_t {
    if (x.b < 0 && x.a != 1 && x.a != -1)
      return 0;
    uint64_t result = 1;
    for (uint64_t base = x.a, rest = x.b; rest != 0; rest >>= 1, base *= base)
      result *= rest & 1 ? base : 1;
    return result;
  }>(call);
  for (int64_t lane = 0; lane < call.result.size; ++lane)
    if (!call.result.taints[lane] && call.operands[0].words[lane] == 0 &&
        call.operands[1].words[lane] < 0)
      return call.machine.fail(Status::Undefined, "division-by-zero",
                               "0 is raised to a negative power");
  return success();
}

static unsigned getFlags(Operation *op) {
  if (auto wraps = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op))
    return (wraps.hasNoSignedWrap() ? NoSignedWrap : 0u) |
           (wraps.hasNoUnsignedWrap() ? NoUnsignedWrap : 0u);
  return op->hasAttr("isExact") ? Exact : 0u;
}

template <typename... Ops>
static void addWithFlags(OpTable &table, Kernel kernel) {
  table.addAll<Ops...>([kernel](Operation *op, Decoder &d) {
    return decodeElementwise(op, d, kernel, getFlags(op));
  });
}

template <typename Op>
static void addExtended(OpTable &table, Kernel low, Kernel high) {
  table.addAll<Op>([low, high](Operation *op, Decoder &d) {
    return decodeElementwise(op, d, {low, high});
  });
}

Kernel findIntegerCombiner(arith::AtomicRMWKind kind) {
  using enum arith::AtomicRMWKind;
  constexpr Kernel second = map<[](Operands x) { return x.b; }>;
  for (auto [known, kernel] : {std::pair(addi, add),
                               {muli, multiply},
                               {andi, bitAnd},
                               {ori, bitOr},
                               {xori, bitXor},
                               {mins, minSigned},
                               {maxs, maxSigned},
                               {minu, minUnsigned},
                               {maxu, maxUnsigned},
                               {assign, second}})
    if (known == kind)
      return kernel;
  return nullptr;
}

const Kernel subtractIntegers = subtract;
const Kernel divideSigned = divide<true, [](Operands x) { return x.a / x.b; }>;
const Kernel divideUnsigned =
    divide<false, [](Operands x) { return x.ua() / x.ub(); }>;

static void addDivisions(OpTable &table) {
  addWithFlags<arith::DivSIOp, index::DivSOp>(table, divideSigned);
  addWithFlags<arith::DivUIOp, index::DivUOp>(table, divideUnsigned);
  addElementwise<arith::RemSIOp, index::RemSOp>(
      table, divide<true, [](Operands x) { return x.a % x.b; }>);
  addElementwise<arith::RemUIOp, index::RemUOp>(
      table, divide<false, [](Operands x) { return x.ua() % x.ub(); }>);
  addElementwise<arith::CeilDivSIOp, index::CeilDivSOp>(
      table, divide<true, [](Operands x) {
        return llvm::divideCeilSigned(x.a, x.b);
      }>);
  addElementwise<arith::CeilDivUIOp, index::CeilDivUOp>(
      table, divide<false, [](Operands x) {
        return llvm::divideCeil(x.ua(), x.ub());
      }>);
  addElementwise<arith::FloorDivSIOp, index::FloorDivSOp>(
      table, divide<true, [](Operands x) {
        return llvm::divideFloorSigned(x.a, x.b);
      }>);
}

static void addBitCounts(OpTable &table) {
  constexpr Kernel leadingZeros =
      map<[](Operands x) { return x.type.width - llvm::bit_width(x.ua()); }>;
  constexpr Kernel trailingZeros = map<[](Operands x) {
    return std::min<unsigned>(llvm::countr_zero(x.ua()), x.type.width);
  }>;
  addElementwise<math::CountLeadingZerosOp>(table, leadingZeros);
  addElementwise<math::CountTrailingZerosOp>(table, trailingZeros);
  addElementwise<math::CtPopOp>(
      table, map<[](Operands x) { return llvm::popcount(x.ua()); }>);
}

void addIntegerOps(OpTable &table) {
  addWithFlags<arith::AddIOp, index::AddOp>(table, add);
  addWithFlags<arith::SubIOp, index::SubOp>(table, subtract);
  addWithFlags<arith::MulIOp, index::MulOp>(table, multiply);
  addWithFlags<arith::ShLIOp, index::ShlOp>(table, shiftLeft);
  addWithFlags<arith::ShRSIOp, index::ShrSOp>(table, shiftRight<true>);
  addWithFlags<arith::ShRUIOp, index::ShrUOp>(table, shiftRight<false>);
  addWithFlags<arith::TruncIOp>(table, truncate);
  addElementwise<arith::AndIOp, index::AndOp>(table, bitAnd);
  addElementwise<arith::OrIOp, index::OrOp>(table, bitOr);
  addElementwise<arith::XOrIOp, index::XOrOp>(table, bitXor);
  addElementwise<arith::MinSIOp, index::MinSOp>(table, minSigned);
  addElementwise<arith::MaxSIOp, index::MaxSOp>(table, maxSigned);
  addElementwise<arith::MinUIOp, index::MinUOp>(table, minUnsigned);
  addElementwise<arith::MaxUIOp, index::MaxUOp>(table, maxUnsigned);
  addElementwise<arith::ExtSIOp, arith::IndexCastOp, index::CastSOp>(
      table, map<[](Operands x) { return x.a; }>);
  addElementwise<arith::ExtUIOp, arith::IndexCastUIOp, index::CastUOp>(
      table, map<[](Operands x) { return x.ua(); }>);
  addElementwise<math::AbsIOp>(
      table, map<[](Operands x) { return x.a < 0 ? -x.ua() : x.ua(); }>);
  addElementwise<math::IPowIOp>(table, power);
  addExtended<arith::AddUIExtendedOp>(table, add, map<[](Operands x) {
                                        return x.type.asUnsigned(
                                                   x.ua() + x.ub()) < x.ua();
                                      }>);
  addExtended<arith::MulSIExtendedOp>(
      table, multiply,
      map<[](Operands x) { return Wide(x.a) * x.b >> x.type.width; }>);
  addExtended<arith::MulUIExtendedOp>(table, multiply, map<[](Operands x) {
                                        return UnsignedWide(x.ua()) * x.ub() >>
                                               x.type.width;
                                      }>);
  addDivisions(table);
  addBitCounts(table);
  table.add(decodeCmpI<arith::CmpIOp>, decodeCmpI<LLVM::ICmpOp>, decodeIndexCmp,
            decodeSelect<arith::SelectOp>, decodeSelect<LLVM::SelectOp>);
}

} // namespace tilefuzz::interp
