// Reads and parses MLIR that nobody has vouched for, within the limits.

#ifndef TILEFUZZ_ORACLE_CASE_SOURCE_H
#define TILEFUZZ_ORACLE_CASE_SOURCE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace tilefuzz {

/// An error whose message is formatted as by `llvm::formatv`.
template <typename... Values>
llvm::Error formatError(const char *format, Values &&...values) {
  return llvm::createStringError(
      llvm::formatv(format, std::forward<Values>(values)...).str());
}

/// While it lives, a context takes ops of dialects that it does not know.
class UnknownDialectScope {
public:
  explicit UnknownDialectScope(mlir::MLIRContext &context)
      : context(context), wasAllowed(context.allowsUnregisteredDialects()) {
    context.allowUnregisteredDialects();
  }
  ~UnknownDialectScope() { context.allowUnregisteredDialects(wasAllowed); }

private:
  mlir::MLIRContext &context;
  bool wasAllowed;
};

/// What to call the file at `path`, which is "-" for standard input.
llvm::StringRef getDisplayName(llvm::StringRef path);

bool isBytecode(llvm::StringRef source);

/// The contents of a file: bytecode as it is, and text as UTF-8 with plain line
/// feeds.
llvm::Expected<std::string> readSource(llvm::StringRef path);

/// Likewise, of bytes that are in hand.
llvm::Expected<std::string> decodeSource(llvm::StringRef bytes);

/// Parses and verifies text or bytecode. `name` stands for it in locations and
/// errors, where its first line has the number `firstLine`.
llvm::Expected<mlir::OwningOpRef<mlir::ModuleOp>>
parseModule(llvm::StringRef source, mlir::MLIRContext &context,
            llvm::StringRef name, unsigned firstLine = 1);

constexpr llvm::StringLiteral parserCrashMessage =
    "MLIR crashes on reading this";
constexpr unsigned defaultParseSeconds = 60;

/// As `parseModule`, after a trial in a child process: MLIR's bytecode reader
/// and some of its verifiers crash on damaged input.
llvm::Expected<mlir::OwningOpRef<mlir::ModuleOp>>
parseModuleWarily(llvm::StringRef source, mlir::MLIRContext &context,
                  llvm::StringRef name, unsigned firstLine = 1,
                  unsigned seconds = defaultParseSeconds);

/// For another process. It has locations, so that messages point into the
/// user's file.
std::string printProgram(mlir::ModuleOp program);
/// In a local scope, unless the program has resources.
std::string printWithResources(mlir::ModuleOp program,
                               const mlir::OpPrintingFlags &flags);

/// Gives text in generic syntax with locations, or nothing.
using SourceConverter =
    std::function<std::optional<std::string>(llvm::StringRef source)>;
/// From now on, `parseModuleWarily` has `converter` read what has the custom
/// syntax of a dialect that we lack.
void setSourceConverter(SourceConverter converter);

/// The line that an error of `parseModule` names, or 0.
unsigned getErrorLine(llvm::StringRef message, llvm::StringRef name);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_SOURCE_H
