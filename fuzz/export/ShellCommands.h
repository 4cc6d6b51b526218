// A test as commands that a person can paste into a shell.

#ifndef TILEFUZZ_FUZZ_EXPORT_SHELLCOMMANDS_H
#define TILEFUZZ_FUZZ_EXPORT_SHELLCOMMANDS_H

#include "fuzz/export/LitTest.h"

namespace tilefuzz {

/// They write the files that they need, so they run in an empty folder. With
/// `hangs`, each tool keeps its limit on time.
std::string printShellCommands(const LitTest &test, bool hangs);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_SHELLCOMMANDS_H
