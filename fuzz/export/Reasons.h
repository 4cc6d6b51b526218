// Tells a test that fails as its finding did from one that is merely broken.

#ifndef TILEFUZZ_FUZZ_EXPORT_REASONS_H
#define TILEFUZZ_FUZZ_EXPORT_REASONS_H

#include "fuzz/export/Configuration.h"

namespace tilefuzz {

/// The FAILS-WITH lines that describe the failure of `run` in words that hold
/// from one run to the next. Empty if it is not the failure of `finding`.
/// `checksOutput` says that FileCheck is a tool that can show the defect.
std::vector<std::string>
findReasons(const TestRun &run, const Judgement &finding, bool checksOutput);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_REASONS_H
