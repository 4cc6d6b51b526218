// Transform scripts that do what the plain lowering's own passes do, so that a
// test of a stock schedule needs only mlir-opt.

#ifndef TILEFUZZ_FUZZ_EXPORT_STANDINS_H
#define TILEFUZZ_FUZZ_EXPORT_STANDINS_H

#include "fuzz/export/LitTest.h"

namespace tilefuzz {

/// `lowering`, with a script's run in place of each step that has one.
std::vector<std::string> useStandIns(std::vector<std::string> lowering);

/// The script that stands in for `step`, which is a step of a lowering before
/// or after `useStandIns`.
std::optional<std::string> findStandInScript(llvm::StringRef step);

/// Adds a part for each of these scripts that the test's commands run.
void addStandInParts(LitTest &test);
bool isStandInPart(llvm::StringRef name);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_STANDINS_H
