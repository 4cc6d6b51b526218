// MLIR contexts that know every dialect.

#ifndef TILEFUZZ_ORACLE_CASE_CONTEXT_H
#define TILEFUZZ_ORACLE_CASE_CONTEXT_H

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/MLIRContext.h"

namespace tilefuzz {

/// What new contexts are given. Dialect plugins add to it.
mlir::DialectRegistry &getDialectRegistry();

/// A context without threads, which a forked process can go on using. The
/// first call also registers the stock passes and ours.
std::unique_ptr<mlir::MLIRContext> createContext();

/// While it lives, keeps a context's errors as text and drops its remarks and
/// warnings.
class ErrorCollector {
public:
  explicit ErrorCollector(mlir::MLIRContext &context);

  /// The first error, as "FILE:LINE:COLUMN: message"; empty if there is none.
  const std::string &getFirst() const { return first; }
  /// The first error without its location.
  const std::string &getFirstMessage() const { return firstMessage; }

private:
  std::string first;
  std::string firstMessage;
  mlir::ScopedDiagnosticHandler handler;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_CONTEXT_H
