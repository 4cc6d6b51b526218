// The reports that people and CI services read.

#ifndef TILEFUZZ_FUZZ_REPORT_REPORTS_H
#define TILEFUZZ_FUZZ_REPORT_REPORTS_H

#include "fuzz/results/Folder.h"

namespace tilefuzz {

/// Writes report.html, junit.xml and summary.md into `folder`, from `summary`
/// and from the files of its findings.
llvm::Error writeReports(const Summary &summary, const Folder &folder);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REPORT_REPORTS_H
