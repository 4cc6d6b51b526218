#include "fuzz/report/Reports.h"

#include "fuzz/report/Contents.h"

using namespace llvm;
using namespace tilefuzz;

static std::optional<Listing> readProgram(const std::string &folder) {
  for (const char *file : {"reduced.mlir", "case.mlir"})
    if (std::optional<std::string> text =
            expectedToOptional(readFile(folder + "/" + file)))
      return Listing{file, std::move(*text)};
  return std::nullopt;
}

Error tilefuzz::writeReports(const Summary &summary, const Folder &folder) {
  Report report{summary};
  for (const Finding &finding : summary.findings)
    if (std::optional<Listing> program =
            readProgram(folder.getFindingPath(finding.id)))
      report.programs[finding.id] = std::move(*program);
  return writeFiles(folder.getPath(), {{"report.html", printHtml(report)},
                                       {"junit.xml", printJUnit(report)},
                                       {"summary.md", printMarkdown(report)}});
}
