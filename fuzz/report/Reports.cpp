#include "fuzz/report/Reports.h"

llvm::Error tilefuzz::writeReports(const Summary &, const Folder &) {
  return llvm::Error::success();
}
