#include "oracle/inputs/Terms.h"

#include "llvm/Support/MathExtras.h"

using namespace tilefuzz::sizing;

/// Keeps every value so small that a product of two cannot overflow.
static int64_t saturate(int64_t value) {
  return std::clamp<int64_t>(value, -INT32_MAX, INT32_MAX);
}

static int64_t apply(Operator op, int64_t lhs, int64_t rhs) {
  switch (op) {
  case Operator::Add:
    return saturate(lhs + rhs);
  case Operator::Multiply:
    return saturate(lhs * rhs);
  case Operator::FloorDivide:
    return rhs == 0 ? 0 : llvm::divideFloorSigned(lhs, rhs);
  case Operator::Min:
    return std::min(lhs, rhs);
  case Operator::Max:
    return std::max(lhs, rhs);
  case Operator::Less:
    return lhs < rhs;
  default:
    llvm_unreachable("not an arithmetic operator");
  }
}

Term::Term(int64_t constant) : value(saturate(constant)) {}

Term tilefuzz::sizing::combine(Operator op, Term lhs, Term rhs) {
  if (!lhs.isKnown() || !rhs.isKnown())
    return {};
  TermPool *pool = lhs.pool ? lhs.pool : rhs.pool;
  if (!pool)
    return apply(op, *lhs.value, *rhs.value);
  if (op == Operator::Add || op == Operator::Multiply) {
    int64_t neutral = op == Operator::Add ? 0 : 1;
    if (lhs.getConstant() == neutral)
      return rhs;
    if (rhs.getConstant() == neutral)
      return lhs;
  }
  unsigned lhsNumber = pool->getNumber(lhs);
  return {*pool, pool->intern(op, lhsNumber, pool->getNumber(rhs))};
}

unsigned TermPool::getNumber(Term term) {
  return term.pool ? *term.value : intern(Operator::Constant, *term.value, 0);
}

unsigned TermPool::intern(Operator op, int64_t lhs, int64_t rhs) {
  auto [entry, isNew] = numbers.try_emplace({op, lhs, rhs}, nodes.size());
  if (!isNew)
    return entry->second;
  Node node{op, lhs, rhs, {}, op == Operator::Induction};
  if (op == Operator::Variable) {
    node.variables.resize(lhs + 1);
    node.variables.set(lhs);
  } else if (op >= Operator::Induction) {
    node.variables = nodes[lhs].variables | nodes[rhs].variables;
    node.variesInLoop |= nodes[lhs].variesInLoop || nodes[rhs].variesInLoop;
  }
  nodes.push_back(std::move(node));
  return entry->second;
}

void TermPool::evaluate(const Point &point,
                        std::vector<int64_t> &values) const {
  auto evaluateNode = [&](const Node &node) -> int64_t {
    switch (node.op) {
    case Operator::Constant:
      return node.lhs;
    case Operator::Variable:
      return point.variables[node.lhs];
    case Operator::VScale:
      return point.vscale;
    case Operator::LoopRuns:
      return point.emptyLoop != node.lhs;
    case Operator::Induction:
      return values[point.isLastIteration ? node.rhs : node.lhs];
    default:
      return apply(node.op, values[node.lhs], values[node.rhs]);
    }
  };
  values.resize(nodes.size());
  for (size_t number = 0; number < nodes.size(); ++number)
    values[number] = evaluateNode(nodes[number]);
}
