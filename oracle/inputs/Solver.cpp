#include "oracle/inputs/Solver.h"

#include "llvm/ADT/IntEqClasses.h"

#include <random>

using namespace tilefuzz::sizing;
using Role = Variable::Role;
using Strength = Constraint::Strength;

constexpr int64_t farOffset = 1'000'003;
constexpr unsigned maxRepairs = 150;
/// In terms and constraints evaluated.
constexpr int64_t maxEffort = 40'000'000;

namespace {
/// Lower is better, and each member outweighs those after it.
struct Cost {
  int64_t needs = 0;
  int64_t wishes = 0;
  int64_t distaste = 0;

  auto operator<=>(const Cost &) const = default;
  bool meetsMoreThan(const Cost &other) const {
    return std::tie(needs, wishes) < std::tie(other.needs, other.wishes);
  }
};

struct Violation {
  llvm::SmallBitVector variables;
  int64_t amount;
  Strength strength;
};

/// Variables that must be equal form a group, and move as one.
struct Group {
  Role role = Role::Data;
  int64_t max = INT64_MAX;
  int64_t preferred = 0;
};

using Values = std::vector<int64_t>;

class Solver {
public:
  Solver(const Problem &problem, const StartValues &start);

  Values solve();
  bool canMeetNeeds() { return measure(search()).needs == 0; }

private:
  void prefer();
  Values search();
  Values spread(const Values &values) const;
  int64_t measureWorkload(const Values &values);
  int64_t measureDistaste(const Values &values) const;
  void addViolations(const Point &point, Cost &cost,
                     std::vector<Violation> *violations);
  Cost measure(const Values &values,
               std::vector<Violation> *violations = nullptr);
  std::pair<Cost, Values> findBestMove(const Values &values,
                                       const Violation &violation,
                                       std::optional<unsigned> frozen);
  Values repair(Values values);
  Values polish(Values values);
  void moveOffsetsFar(Values &values);

  const Problem &problem;
  const StartValues &start;
  llvm::IntEqClasses groupOf;
  std::vector<Group> groups;
  Values termValues;
  int64_t effort = 0;
};
} // namespace

Solver::Solver(const Problem &problem, const StartValues &start)
    : problem(problem), start(start), groupOf(problem.variables.size()) {
  for (const Constraint &constraint : problem.constraints) {
    const TermPool::Node &lhs = problem.terms[constraint.lhs];
    const TermPool::Node &rhs = problem.terms[constraint.rhs];
    if (constraint.kind == Constraint::Kind::Equal &&
        constraint.strength == Strength::Need && lhs.op == Operator::Variable &&
        rhs.op == Operator::Variable)
      groupOf.join(lhs.lhs, rhs.lhs);
  }
  groupOf.compress();
  groups.resize(groupOf.getNumClasses());
  for (auto [index, variable] : llvm::enumerate(problem.variables)) {
    Group &group = groups[groupOf[index]];
    group.role = std::max(group.role, variable.role);
    group.max = std::min(group.max, variable.max);
  }
}

Values Solver::spread(const Values &values) const {
  Values spreadValues;
  for (size_t index = 0; index < problem.variables.size(); ++index)
    spreadValues.push_back(values[groupOf[index]]);
  return spreadValues;
}

int64_t Solver::measureWorkload(const Values &values) {
  Values variables = spread(values);
  problem.terms.evaluate({variables}, termValues);
  int64_t most = 0;
  for (unsigned workload : problem.workloads)
    most = std::max(most, termValues[workload]);
  return most;
}

void Solver::prefer() {
  std::map<const Values *, size_t> dealt;
  Values values;
  std::optional<size_t> longGroup;
  for (const Group &group : groups) {
    const Values *list = &start.sizes;
    if (group.role == Role::Flag)
      list = &start.flags;
    else if (group.role <= Role::Offset)
      list = &start.offsets;
    else if (group.role == Role::Count && !start.counts.empty())
      list = &start.counts;
    if (list == &start.sizes && start.longOne == dealt[list])
      longGroup = values.size();
    values.push_back(
        std::min((*list)[dealt[list]++ % list->size()], group.max));
  }
  auto lengthen = [&](Values all) {
    if (longGroup)
      all[*longGroup] = std::min(start.longSize, groups[*longGroup].max);
    return all;
  };
  while (measureWorkload(lengthen(values)) > start.maxWorkload) {
    auto largest = llvm::max_element(values);
    if (*largest <= 2)
      break;
    *largest = *largest == 3 ? 2 : (*largest / 2) | 1;
  }
  for (auto [group, value] : llvm::zip_equal(groups, lengthen(values)))
    group.preferred = value;
}

/// Equal sizes hide transpositions, and round ones hide boundary tiles.
int64_t Solver::measureDistaste(const Values &values) const {
  int64_t distaste = 0;
  for (auto [group, value] : llvm::zip_equal(groups, values)) {
    if (value == group.preferred)
      continue;
    distaste += std::abs(value - group.preferred);
    if (group.role == Role::Size || group.role == Role::Count)
      distaste += 20 * (value <= 1) + 3 * (value % 4 == 0) +
                  6 * (llvm::count(values, value) - 1);
  }
  return distaste;
}

void Solver::addViolations(const Point &point, Cost &cost,
                           std::vector<Violation> *violations) {
  const TermPool &terms = problem.terms;
  terms.evaluate(point, termValues);
  effort += terms.size() + problem.constraints.size() + groups.size();
  auto add = [&](int64_t amount, Strength strength, unsigned lhs,
                 unsigned rhs) {
    if (amount <= 0)
      return;
    (strength == Strength::Need ? cost.needs : cost.wishes) += amount + 1;
    if (violations)
      violations->push_back(
          {terms[lhs].variables | terms[rhs].variables, amount, strength});
  };
  bool takesWishes =
      point.vscale == problem.vscales.front() && !point.isLastIteration;
  for (const Constraint &constraint : problem.constraints) {
    if (termValues[constraint.guard] == 0 ||
        (constraint.strength == Strength::Wish && !takesWishes))
      continue;
    int64_t excess = termValues[constraint.lhs] - termValues[constraint.rhs];
    add(constraint.kind == Constraint::Kind::Equal ? std::abs(excess) : excess,
        constraint.strength, constraint.lhs, constraint.rhs);
  }
  if (start.emptyLoop) {
    unsigned span = problem.loopSpans[*start.emptyLoop];
    add(std::abs(termValues[span]), Strength::Need, span, span);
  }
}

Cost Solver::measure(const Values &values, std::vector<Violation> *violations) {
  Values variables = spread(values);
  Cost cost{0, 0, measureDistaste(values)};
  for (int64_t vscale : problem.vscales)
    for (bool isLastIteration : {false, true})
      addViolations({variables, vscale, isLastIteration, start.emptyLoop}, cost,
                    violations);
  return cost;
}

/// Near values, and those that would mend a violation by `amount` if the
/// variable had a small coefficient, a divisor, or were a factor.
static std::set<int64_t> listCandidates(int64_t value, int64_t amount) {
  std::set<int64_t> candidates{0, 1, 2, 3, 4, 8, 16, 32, 64, value / 2};
  for (int64_t sign : {-1, 1}) {
    for (int64_t step = 1; step <= 8; ++step)
      candidates.insert({value + sign * step,
                         value + sign * ((amount + step - 1) / step),
                         value + sign * (amount + step)});
    for (int64_t factor = 2; factor <= 64; factor *= 2)
      candidates.insert({value + sign * amount * factor,
                         value + sign * amount / factor, value * factor});
  }
  candidates.erase(value);
  return candidates;
}

std::pair<Cost, Values> Solver::findBestMove(const Values &values,
                                             const Violation &violation,
                                             std::optional<unsigned> frozen) {
  std::pair<Cost, Values> best{{INT64_MAX}, values};
  for (unsigned variable : violation.variables.set_bits()) {
    unsigned index = groupOf[variable];
    if (index == frozen)
      continue;
    int64_t min = groups[index].role == Role::Size ? 1 : 0;
    Values moved = values;
    for (int64_t candidate : listCandidates(values[index], violation.amount)) {
      if (candidate < min || candidate > groups[index].max ||
          effort > maxEffort)
        continue;
      moved[index] = candidate;
      if (Cost cost = measure(moved); cost < best.first)
        best = {cost, moved};
    }
  }
  return best;
}

/// Mends one unmet need after another. Where no single move helps, a variable
/// takes a small value at random and the others have to follow.
Values Solver::repair(Values values) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the data must repeat.
  std::mt19937_64 random;
  std::pair<Cost, Values> best{{INT64_MAX}, values};
  for (unsigned step = 0; step < maxRepairs && effort < maxEffort; ++step) {
    std::vector<Violation> violations;
    Cost cost = measure(values, &violations);
    if (cost < best.first)
      best = {cost, values};
    llvm::erase_if(violations, [](const Violation &violation) {
      return violation.strength != Strength::Need;
    });
    if (violations.empty())
      break;
    const Violation &violation = violations[step % violations.size()];
    auto [movedCost, moved] = findBestMove(values, violation, std::nullopt);
    if (movedCost.needs < cost.needs || random() % 2 == 0) {
      values = moved;
      continue;
    }
    auto variables = llvm::to_vector(violation.variables.set_bits());
    unsigned index = groupOf[variables[random() % variables.size()]];
    values[index] = std::min<int64_t>(1 + random() % 8, groups[index].max);
    values = findBestMove(values, violation, index).second;
  }
  return best.second;
}

Values Solver::polish(Values values) {
  for (bool hasMoved = true; hasMoved && effort < maxEffort;) {
    std::vector<Violation> violations;
    Cost cost = measure(values, &violations);
    hasMoved = llvm::any_of(violations, [&](const Violation &violation) {
      auto [movedCost, moved] = findBestMove(values, violation, std::nullopt);
      if (!movedCost.meetsMoreThan(cost))
        return false;
      values = moved;
      return true;
    });
  }
  return values;
}

void Solver::moveOffsetsFar(Values &values) {
  Cost cost = measure(values);
  for (auto [index, group] : llvm::enumerate(groups)) {
    if (group.role != Role::Offset)
      continue;
    Values moved = values;
    moved[index] = std::min(farOffset, group.max);
    if (!cost.meetsMoreThan(measure(moved)))
      values = moved;
  }
}

Values Solver::search() {
  prefer();
  Values values;
  for (const Group &group : groups)
    values.push_back(group.preferred);
  return polish(repair(values));
}

Values Solver::solve() {
  if (groups.empty())
    return {};
  Values values = search();
  if (start.emptyLoop)
    moveOffsetsFar(values);
  return spread(values);
}

std::vector<int64_t> tilefuzz::sizing::solve(const Problem &problem,
                                             const StartValues &start) {
  return Solver(problem, start).solve();
}

bool tilefuzz::sizing::canMeetNeeds(const Problem &problem,
                                    const StartValues &start) {
  return problem.variables.empty() || Solver(problem, start).canMeetNeeds();
}
