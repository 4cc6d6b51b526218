// A case as one MLIR file, which stock mlir-opt parses.

#ifndef TILEFUZZ_ORACLE_CASE_CASEFORMAT_H
#define TILEFUZZ_ORACLE_CASE_CASEFORMAT_H

#include "oracle/case/Case.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

/// The same case always gives the same bytes.
std::string printCase(const Case &theCase);

/// Reads what `printCase` wrote. `name` stands for the text in locations.
llvm::Expected<Case> parseCase(llvm::StringRef text, mlir::MLIRContext &context,
                               llvm::StringRef name = "case");

/// Whether `module` holds a case's settings.
bool isSavedCase(mlir::ModuleOp module);

/// Takes a parsed case apart. `name` stands for the file in errors.
llvm::Expected<Case> unpackCase(mlir::OwningOpRef<mlir::ModuleOp> module,
                                llvm::StringRef name);

/// The step that runs the script in `module`, which may be nested.
Step makeScriptStep(mlir::ModuleOp module);

/// Whether `text` has the form of `MachineSettings::features`.
bool isFeatureList(llvm::StringRef text);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_CASEFORMAT_H
