// A finding as a bug report, in Markdown.

#ifndef TILEFUZZ_FUZZ_EXPORT_BUGREPORT_H
#define TILEFUZZ_FUZZ_EXPORT_BUGREPORT_H

#include "fuzz/export/Export.h"
#include "fuzz/export/LitTest.h"

namespace tilefuzz {

/// "canonicalize (pattern FoldX) gives wrong values".
std::string getTitle(const Judgement &finding);

std::string printBugReport(const FindingToExport &finding, const LitTest &test,
                           const OracleOptions &oracleOptions);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_BUGREPORT_H
