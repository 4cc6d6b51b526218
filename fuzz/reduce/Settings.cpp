// Reducers of the machine and the data.

#include "fuzz/reduce/Reducers.h"

using namespace tilefuzz;

static void offerLengths(Candidate &candidate) {
  std::vector<Lengths> &lengths = candidate.machine.lengths;
  auto offer = [&](Lengths only) {
    candidate.offer([&lengths, only] { lengths = {only}; });
  };
  if (lengths.empty())
    return;
  offer(Lengths{});
  for (Lengths each : lengths)
    offer({each.svl, each.svl});
  for (Lengths each : lengths)
    offer(each);
  if (lengths.size() > 1)
    return;
  auto [svl, vl] = lengths.front();
  auto halve = [](unsigned bits) { return std::max(bits / 2, Lengths{}.svl); };
  offer({halve(svl), halve(vl)});
  offer({svl, halve(vl)});
  offer({halve(svl), vl});
}

void reducers::simplifyMachine(Candidate &candidate) {
  offerLengths(candidate);
  candidate.offer([&candidate] {
    candidate.machine.optLevel = MachineSettings().optLevel;
  });
  MachineSettings &machine = candidate.machine;
  candidate.offer([&machine] { machine.llvmPasses.clear(); });
  candidate.offer([&machine] { machine.cpu = machine.features = ""; });

  // Without its workaround, a known defect of the backend could take over.
  const std::optional<Blame> &blame = candidate.finding.blame;
  if (!candidate.origin.workarounds.empty() && blame &&
      (blame->isInLlvm() || blame->lastStep == backendStep))
    return;
  std::vector<std::string> &flags = candidate.machine.backendFlags;
  candidate.offerRuns(flags.size(), [&](size_t begin, size_t end) {
    flags.erase(flags.begin() + begin, flags.begin() + end);
    candidate.origin.workarounds.clear();
  });
}

void reducers::simplifyData(Candidate &candidate) {
  for (Input &input : llvm::make_second_range(candidate.inputs)) {
    std::vector<Number> &values = input.values;
    auto offer = [&](const std::vector<Number> &simpler) {
      candidate.offer([&values, simpler] { values = simpler; });
    };
    offer({1});
    offer({2});
    offer({1, 2, 3});
    for (size_t count = 1; count < values.size(); count *= 2)
      offer({values.begin(), values.begin() + count});
    if (values.size() == 1 && std::holds_alternative<int64_t>(values.front()))
      for (int64_t number : getSmallerNumbers(std::get<int64_t>(values[0]), 1))
        offer({number});
  }
}
