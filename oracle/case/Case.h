// A case: a program, the schedule that transforms it, its inputs and the
// machine that it runs on.

#ifndef TILEFUZZ_ORACLE_CASE_CASE_H
#define TILEFUZZ_ORACLE_CASE_CASE_H

#include "oracle/data/Array.h"
#include "tilefuzz/Lowering.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <map>

namespace tilefuzz {

struct Step {
  enum class Kind {
    /// Passes, as they would stand inside `builtin.module(...)`.
    Passes,
    /// A module with a `transform.named_sequence @__transform_main`.
    Script,
  };
  Kind kind = Kind::Passes;
  std::string text;

  static Step passes(std::string text) {
    return {Kind::Passes, std::move(text)};
  }
  static Step script(std::string text) {
    return {Kind::Script, std::move(text)};
  }
  bool isScript() const { return kind == Kind::Script; }
  bool operator==(const Step &) const = default;
};

using Schedule = std::vector<Step>;

/// What is settled about one argument. The oracle chooses the rest.
struct Input {
  /// Every size, the static ones too.
  std::optional<std::vector<int64_t>> shape;
  /// Row-major, repeated to fill the argument.
  std::vector<Number> values;

  /// A NaN equals itself here, and the two zeros differ.
  bool operator==(const Input &other) const {
    return shape == other.shape &&
           llvm::equal(values, other.values, [](Number a, Number b) {
             ElementType type =
                 a.index() == 0 ? ElementType::I64 : ElementType::F64;
             return a.index() == b.index() &&
                    encode(type, a) == encode(type, b);
           });
  }
};

/// By argument number.
using Inputs = std::map<unsigned, Input>;

/// The streaming and the SVE vector length, in bits.
struct Lengths {
  unsigned svl = 128;
  unsigned vl = 128;

  auto operator<=>(const Lengths &) const = default;
};

struct MachineSettings {
  Target target = Target::Sme;
  /// One run for each. Empty stands for every streaming length.
  std::vector<Lengths> lengths;
  /// Of LLVM's code generator, 0 to 3.
  unsigned optLevel = 2;
  /// As `llc` takes them.
  std::vector<std::string> backendFlags;
  /// As `-mcpu` and `-mattr` take them. Both empty stand for a generic CPU,
  /// with SVE and SME on that target.
  std::string cpu;
  std::string features;
  /// LLVM's optimizer, as `opt -passes` takes it. Empty for none.
  std::string llvmPasses;

  bool operator==(const MachineSettings &) const = default;
};

/// Where a case came from. None of it affects the verdict.
struct Origin {
  /// The replay token of a generated case.
  std::string token;
  /// The known issues whose workarounds were applied up front.
  std::vector<std::string> workarounds;
  /// By program: "tilefuzz", "llvm", "qemu".
  std::map<std::string, std::string> versions;

  bool operator==(const Origin &) const = default;
};

/// How much work the interpreter puts into a case.
enum class Effort {
  /// Transformed IR is interpreted at every vector length, and sizes that are
  /// left open are fitted to the loops of the schedule.
  Thorough,
  /// Neither: a campaign's time is better spent on further cases.
  Quick,
};

/// All of a case but its program.
struct CaseSettings {
  /// The function that is called.
  std::string entry = "kernel";
  /// Absent stands for the full pipeline with its default options.
  std::optional<Schedule> schedule;
  Inputs inputs;
  MachineSettings machine;
  /// The tolerance for inexact arithmetic, where the default is not wanted.
  std::optional<double> rtol;
  std::optional<double> atol;
  Effort effort = Effort::Thorough;
  Origin origin;

  bool operator==(const CaseSettings &) const = default;
};

struct Case : CaseSettings {
  /// The entry function and what it uses; no scripts, no tilefuzz attributes.
  mlir::OwningOpRef<mlir::ModuleOp> program;

  Case clone() const { return {*this, program.get().clone()}; }
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_CASE_CASE_H
