#include "generators/core/Choices.h"

#include "llvm/ADT/STLExtras.h"

using namespace tilefuzz;

uint64_t tilefuzz::nextRandom(uint64_t &state) {
  uint64_t mixed = state += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

Choices Choices::fromSeed(uint64_t seed, uint64_t index) {
  // Mixing twice keeps neighbouring seeds and indices from sharing a stream.
  uint64_t state = nextRandom(seed) + index;
  Choices choices;
  choices.state = nextRandom(state);
  return choices;
}

Choices Choices::fromValues(std::vector<uint16_t> values) {
  Choices choices;
  choices.replayed = std::move(values);
  return choices;
}

Choices Choices::fromBytes(llvm::ArrayRef<uint8_t> bytes) {
  std::vector<uint16_t> values((bytes.size() + 1) / 2);
  for (auto [index, byte] : llvm::enumerate(bytes))
    values[index / 2] |= byte << (index % 2 * 8);
  return fromValues(std::move(values));
}

uint64_t Choices::next() {
  if (state)
    return nextRandom(*state);
  return made.size() < replayed.size() ? replayed[made.size()] : 0;
}

unsigned Choices::below(unsigned bound) {
  made.push_back(next() % bound);
  return made.back();
}

size_t Choices::weighted(llvm::ArrayRef<unsigned> weights) {
  unsigned roll = below(llvm::sum_of(weights));
  size_t index = 0;
  while (roll >= weights[index])
    roll -= weights[index++];
  return index;
}
