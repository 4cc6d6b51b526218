#include "fuzz/export/Export.h"

using namespace tilefuzz;

FileSet tilefuzz::exportFinding(const FindingToExport &, const Setup &,
                                Oracle &) {
  return {};
}

FileSet tilefuzz::getLitConfiguration(const Setup &) { return {}; }
