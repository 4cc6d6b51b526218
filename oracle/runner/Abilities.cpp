#include "oracle/runner/Abilities.h"

#include "oracle/compiler/Cpu.h"

#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace tilefuzz;

namespace {
/// A feature, and the bit by which Linux reports it.
struct Capability {
  StringLiteral feature;
  bool isInHwcap2;
  unsigned bit;
};
} // namespace

static constexpr Capability capabilities[] = {
    {"fullfp16", false, 10}, {"rdm", false, 12},       {"complxnum", false, 14},
    {"sha3", false, 17},     {"dotprod", false, 20},   {"sve", false, 22},
    {"fp16fml", false, 23},  {"cmpbr", false, 33},     {"fprcvt", false, 34},
    {"sve2p2", false, 41},   {"sme2p2", false, 42},    {"sve2", true, 1},
    {"i8mm", true, 13},      {"bf16", true, 14},       {"sme", true, 23},
    {"sme-fa64", true, 30},  {"cssc", true, 34},       {"sve2p1", true, 36},
    {"sme2", true, 37},      {"sme2p1", true, 38},     {"mops", true, 43},
    {"hbc", true, 44},       {"sve-b16b16", true, 45}, {"faminmax", true, 50},
};

static std::vector<unsigned> listLengths(uint64_t sum) {
  std::vector<unsigned> lengths;
  for (unsigned bits = 128; bits <= 2048; bits *= 2)
    if ((sum & bits) != 0)
      lengths.push_back(bits);
  return lengths;
}

Abilities Abilities::ofGuest(uint64_t hwcap, uint64_t hwcap2, uint64_t svls,
                             uint64_t vls) {
  Abilities abilities{{}, listLengths(svls), listLengths(vls)};
  for (auto [feature, isInHwcap2, bit] : capabilities)
    if (((isInHwcap2 ? hwcap2 : hwcap) >> bit & 1) == 0)
      abilities.lacks.insert(feature.str());
  return abilities;
}

Abilities Abilities::ofHost() {
  Abilities abilities;
  for (const auto &[feature, isThere] : sys::getHostCPUFeatures())
    if (!isThere)
      abilities.lacks.insert(feature.str());
  return abilities;
}

std::optional<std::string>
Abilities::findLack(const MachineSettings &machine) const {
  for (const std::string &feature : lacks)
    if (hasFeature(machine, feature))
      return feature;
  return std::nullopt;
}
