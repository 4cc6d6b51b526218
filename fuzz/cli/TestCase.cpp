#include "fuzz/cli/TestCase.h"

#include "oracle/support/Text.h"

using namespace llvm;
using namespace tilefuzz;

std::string TestCase::nameFunction() const {
  std::string line = place.line == 0 ? "" : ":" + std::to_string(place.line);
  return toOneLine(source + line + ": @" + settings.entry);
}

std::vector<TestCase> tilefuzz::packCases(ArrayRef<LoadedCase> cases) {
  std::vector<TestCase> packed;
  for (const LoadedCase &each : cases) {
    TestCase test{each.source, each.place, each.misfit, each.theCase,
                  each.misfit ? "" : printProgram(*each.theCase.program)};
    if (!packed.empty() && packed.back().place.runLine != test.place.runLine &&
        packed.back().nameFunction() == test.nameFunction())
      packed.back().hasOtherLines = test.hasOtherLines = true;
    packed.push_back(std::move(test));
  }
  return packed;
}
