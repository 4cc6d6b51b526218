// A finding as a bug report, in Markdown.

#ifndef TILEFUZZ_FUZZ_EXPORT_REPORT_H
#define TILEFUZZ_FUZZ_EXPORT_REPORT_H

#include "fuzz/export/Export.h"
#include "fuzz/export/LitTest.h"

namespace tilefuzz {

/// "canonicalize (pattern FoldX) gives wrong values".
std::string getTitle(const Judgement &finding);

std::string printReport(const FindingToExport &finding, const LitTest &test,
                        const Setup &setup);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_REPORT_H
