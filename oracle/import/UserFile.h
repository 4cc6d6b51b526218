// Users' files as they are: saved cases, bare kernels and lit tests, in text or
// bytecode.

#ifndef TILEFUZZ_ORACLE_IMPORT_USERFILE_H
#define TILEFUZZ_ORACLE_IMPORT_USERFILE_H

#include "oracle/case/Case.h"
#include "oracle/case/Source.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

/// Where a case stands in its file, and what its RUN line asks for.
struct TestPlace {
  /// Of the function.
  unsigned line = 0;
  /// Zero if the schedule is not that of a RUN line.
  unsigned runLine = 0;
  /// The program that the line names. It is text, and nothing here runs it.
  std::string tool;
  /// The passes of the schedule that only another tool can run.
  std::vector<std::string> foreignPasses;
  /// Why no tool can run the schedule, if that is so.
  std::string obstacle;
  /// Its part of the file expects the warning that a tiling is not thread safe.
  bool expectsRace = false;
};

struct UserCase : Case {
  TestPlace place;
};

struct UserFile {
  /// The saved case, or the cases of each function with a body, in the order
  /// of the file. Each program holds only what its entry uses.
  std::vector<UserCase> cases;
  /// What could not be read, when other parts of the file could: one message
  /// for each such function or `// -----` part, with its place in the file.
  std::vector<std::string> errors;
  /// The first line of each part that expects an error, and is left out.
  std::vector<unsigned> skippedParts;
  /// What the user should know about how the file was understood.
  std::vector<std::string> notes;
};

struct ReadOptions {
  /// Each function gives a case for each RUN line, whether or not that can be
  /// followed. Otherwise it gives one case, whose schedule can run here: that
  /// of the first such line, or the file's script, or none.
  bool followsEveryLine = false;
  /// Otherwise it is an error if the file has no case.
  bool mayBeEmpty = false;
  /// The CPU time that MLIR may take to parse one part.
  unsigned seconds = defaultParseSeconds;
};

/// Reads the file at `path`, or standard input for "-". The error names the
/// file and the cause.
llvm::Expected<UserFile> readUserFile(llvm::StringRef path,
                                      mlir::MLIRContext &context,
                                      const ReadOptions &options = {});

/// Likewise, for text or bytecode that is in hand. `path` stands for it.
llvm::Expected<UserFile> readUserText(llvm::StringRef source,
                                      llvm::StringRef path,
                                      mlir::MLIRContext &context);

/// Reads the transform script in the file at `path`.
llvm::Expected<Step> readScriptFile(llvm::StringRef path,
                                    mlir::MLIRContext &context);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_USERFILE_H
