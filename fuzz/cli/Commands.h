// Each command declares its flags on its command line, parses it, and returns
// an exit status or the error to report.

#ifndef TILEFUZZ_FUZZ_CLI_COMMANDS_H
#define TILEFUZZ_FUZZ_CLI_COMMANDS_H

#include "fuzz/flags/CommandLine.h"

namespace tilefuzz {

CommandResult runRun(CommandLine &line);
CommandResult runGen(CommandLine &line);
CommandResult runCheck(CommandLine &line);
CommandResult runDiff(CommandLine &line);
CommandResult runRepro(CommandLine &line);
CommandResult runReduce(CommandLine &line);
CommandResult runToLit(CommandLine &line);
CommandResult runKnown(CommandLine &line);
CommandResult runMerge(CommandLine &line);
CommandResult runDoctor(CommandLine &line);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_COMMANDS_H
