#include "fuzz/libfuzzer/Mutations.h"

#include <cmath>

using namespace llvm;
using namespace tilefuzz;

static constexpr size_t choiceBytes = sizeof(uint16_t);

/// The offset of one of the choices in `bytes`, which has some.
static size_t pickOffset(StringRef bytes, Choices &random) {
  return choiceBytes *
         random.below(std::min<size_t>(bytes.size() / choiceBytes, 1 << 16));
}

static void changePoints(std::string &bytes, Choices &random) {
  for (unsigned left = 1 << random.below(5); left > 0; --left) {
    size_t offset = pickOffset(bytes, random);
    for (size_t byte = 0; byte < choiceBytes; ++byte)
      bytes[offset + byte] = static_cast<char>(random.below(256));
  }
}

static void shiftRun(std::string &bytes, Choices &random) {
  size_t offset = pickOffset(bytes, random);
  size_t size = choiceBytes * random.between(1, 16);
  if (random.chance(50))
    bytes.erase(offset, size);
  else
    bytes.insert(offset, bytes.substr(pickOffset(bytes, random), size));
}

bool tilefuzz::keepsChoices(StringRef parent, Mutation mutation) {
  return parent.size() >= choiceBytes && mutation != Mutation::Fresh;
}

std::string tilefuzz::mutate(StringRef parent, Mutation mutation, size_t size,
                             Choices &random) {
  std::string bytes = parent.str();
  switch (keepsChoices(parent, mutation) ? mutation : Mutation::Fresh) {
  case Mutation::Fresh:
    bytes.clear();
    break;
  case Mutation::NewTail:
    bytes.resize(pickOffset(bytes, random));
    break;
  case Mutation::Points:
    changePoints(bytes, random);
    break;
  case Mutation::Shift:
    shiftRun(bytes, random);
    break;
  }
  while (bytes.size() < size)
    bytes += static_cast<char>(random.below(256));
  bytes.resize(size);
  return bytes;
}

Mutation MutationPicker::pick(Choices &random) const {
  auto getYield = [](const Record &record) {
    return record.features / record.cases;
  };
  double best = *max_element(map_range(records, getYield));
  // The floor lets a mutation that did badly be tried again.
  auto getWeight = [&](const Record &record) -> unsigned {
    return 8 + 100 * std::pow(getYield(record) / best, 3);
  };
  return static_cast<Mutation>(
      random.weighted(to_vector(map_range(records, getWeight))));
}

void MutationPicker::credit(Mutation mutation, size_t newFeatures) {
  // Features grow scarce as a run goes on, so old results fade, for all alike.
  // The constant terms keep both sums above zero.
  constexpr double memory = 0.995;
  for (Record &record : records)
    record = {record.features * memory + (1 - memory),
              record.cases * memory + (1 - memory)};
  Record &record = records[static_cast<size_t>(mutation)];
  // One lucky case should not decide.
  record.features += std::sqrt(newFeatures);
  ++record.cases;
}
