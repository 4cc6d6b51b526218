// Transform scripts that share a file with the functions they transform.

#ifndef TILEFUZZ_ORACLE_IMPORT_SCRIPTS_H
#define TILEFUZZ_ORACLE_IMPORT_SCRIPTS_H

#include "oracle/case/Case.h"

namespace tilefuzz {

constexpr llvm::StringLiteral mainSequence = "__transform_main";

/// The named sequences of a file, as one module for each that held some.
class Scripts {
public:
  /// Moves the scripts out of `module` and of the modules nested in it.
  void takeFrom(mlir::ModuleOp module);

  /// Lets every script call the sequences of `library`.
  void link(const Scripts &library);

  Scripts clone() const;
  bool empty() const { return modules.empty(); }

  /// The step that starts from the sequence `entry`, if there is one. It is
  /// given the op whose `transform.target_tag` is `payloadTag`, or else the
  /// module.
  std::optional<Step> makeStep(llvm::StringRef entry = mainSequence,
                               llvm::StringRef payloadTag = {}) const;

  /// Whether a script counts on how many ops it matches, and so may fail once
  /// some of the file's functions are gone.
  bool needAllFunctions() const;

private:
  std::vector<mlir::OwningOpRef<mlir::ModuleOp>> modules;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_SCRIPTS_H
