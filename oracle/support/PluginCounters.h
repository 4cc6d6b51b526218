// The counters that a compiler has put into the user's plugins.

#ifndef TILEFUZZ_ORACLE_SUPPORT_PLUGINCOUNTERS_H
#define TILEFUZZ_ORACLE_SUPPORT_PLUGINCOUNTERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <vector>

namespace tilefuzz {

/// Looks for counters in a plugin that is loaded. Call it before any fork.
void findPluginCounters(const std::string &path);

/// Those of `-fsanitize=fuzzer-no-link` in this process: one for each edge.
llvm::ArrayRef<llvm::MutableArrayRef<uint8_t>> getPluginEdges();

/// A plugin that is built for source-based coverage writes its profile when the
/// first process exits, but its passes run in forks. What they count while one
/// of these lives is added to that profile.
class ProfiledScope {
public:
  ProfiledScope();
  ProfiledScope(const ProfiledScope &) = delete;
  ProfiledScope &operator=(const ProfiledScope &) = delete;
  ~ProfiledScope();
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_PLUGINCOUNTERS_H
