// What the transformations share. Each is an analysis, which changes nothing
// and returns a plan or the reason it declines, and a rewrite, which carries
// out a plan and cannot fail.

#ifndef TILEFUZZ_REWRITE_H
#define TILEFUZZ_REWRITE_H

#include "mlir/IR/Action.h"
#include "mlir/IR/Operation.h"

#include <optional>
#include <string>

namespace tilefuzz {

/// Why an analysis found no legal rewrite.
struct Declined {
  std::string reason;
};

inline Declined decline(const llvm::Twine &reason) { return {reason.str()}; }

/// The result of an analysis.
template <typename Plan>
class [[nodiscard]] PlanOr {
public:
  PlanOr(Plan plan) : plan(std::move(plan)) {}
  PlanOr(Declined declined) : why(std::move(declined)) {}

  explicit operator bool() const { return plan.has_value(); }
  Plan &operator*() { return *plan; }
  Plan *operator->() { return &*plan; }
  const Declined &declined() const { return why; }

private:
  std::optional<Plan> plan;
  Declined why;
};

/// One real rewrite by a tilefuzz pass: a producer that moves into a loop, or
/// an allocation that leaves one, but not a clean-up. Action handlers can count
/// these, and `--mlir-debug-counter` can bisect them.
class RewriteAction : public mlir::tracing::ActionImpl<RewriteAction> {
public:
  RewriteAction(llvm::ArrayRef<mlir::IRUnit> units, llvm::StringRef pass)
      : ActionImpl(units), pass(pass) {}

  static constexpr llvm::StringLiteral tag = "tilefuzz-rewrite";

  void print(llvm::raw_ostream &os) const override {
    os << '`' << tag << " pass: " << pass;
  }
  llvm::StringRef getPass() const { return pass; }

private:
  llvm::StringRef pass;
};

/// Runs `rewrite` on `op` as a RewriteAction of the pass with flag name `pass`.
/// Returns false if an action handler skipped it.
bool performRewrite(mlir::Operation *op, llvm::StringRef pass,
                    llvm::function_ref<void()> rewrite);

} // namespace tilefuzz

#endif // TILEFUZZ_REWRITE_H
