// Users' files as they are: saved cases, bare kernels and lit tests, in text or
// bytecode.

#ifndef TILEFUZZ_ORACLE_IMPORT_USERFILE_H
#define TILEFUZZ_ORACLE_IMPORT_USERFILE_H

#include "oracle/case/Case.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

struct UserFile {
  /// The saved case, or one case for each function with a body, in the order
  /// of the file. Each program holds only what its entry uses.
  std::vector<Case> cases;
  /// What could not be read, when other parts of the file could: one message
  /// for each such function or `// -----` part, with its place in the file.
  std::vector<std::string> errors;
  /// What the user should know about how the file was understood.
  std::vector<std::string> notes;
};

/// Reads the file at `path`, or standard input for "-". The error names the
/// file and the cause.
llvm::Expected<UserFile> readUserFile(llvm::StringRef path,
                                      mlir::MLIRContext &context);

/// Likewise, for text or bytecode that is in hand. `path` stands for it.
llvm::Expected<UserFile> readUserText(llvm::StringRef source,
                                      llvm::StringRef path,
                                      mlir::MLIRContext &context);

/// Reads the transform script in the file at `path`.
llvm::Expected<Step> readScriptFile(llvm::StringRef path,
                                    mlir::MLIRContext &context);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_USERFILE_H
