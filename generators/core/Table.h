// Tables of alternatives, from which the generators choose.

#ifndef TILEFUZZ_GENERATORS_CORE_TABLE_H
#define TILEFUZZ_GENERATORS_CORE_TABLE_H

#include "generators/core/Choices.h"

#include "llvm/ADT/SmallVector.h"

namespace tilefuzz::generators {

/// One alternative. The simplest comes first in its table.
template <typename Context, typename Build>
struct Row {
  /// Null stands for always.
  bool (*applies)(const Context &);
  unsigned weight;
  Build build;
  unsigned since = oldestGeneratorVersion;
};

/// Chooses among the rows that apply to `context`, of which there must be one.
template <typename Context, typename Build, size_t Size>
Build chooseRow(Choices &choices, const Row<Context, Build> (&table)[Size],
                const Context &context) {
  llvm::SmallVector<unsigned, Size> weights;
  for (const Row<Context, Build> &row : table)
    weights.push_back(choices.allows(row.since) &&
                              (!row.applies || row.applies(context))
                          ? row.weight
                          : 0);
  return table[choices.weighted(weights)].build;
}

template <typename T>
struct Weighted {
  unsigned weight;
  T value;
  unsigned since = oldestGeneratorVersion;
};

template <typename T>
T chooseWeighted(Choices &choices, std::initializer_list<Weighted<T>> items) {
  llvm::SmallVector<unsigned> weights;
  for (const Weighted<T> &item : items)
    weights.push_back(choices.allows(item.since) ? item.weight : 0);
  return items.begin()[choices.weighted(weights)].value;
}

/// Zeros leave the order as it is.
template <typename Range>
void shuffle(Choices &choices, Range &items) {
  for (size_t index = 0; index + 1 < items.size(); ++index)
    std::swap(items[index], items[index + choices.below(items.size() - index)]);
}

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_CORE_TABLE_H
