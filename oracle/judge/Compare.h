// Holds what a kernel computed against what the reference did.

#ifndef TILEFUZZ_ORACLE_JUDGE_COMPARE_H
#define TILEFUZZ_ORACLE_JUDGE_COMPARE_H

#include "oracle/judge/Judgement.h"

namespace tilefuzz {

/// The outputs that count, by the untransformed `signature`: each result, then
/// each memref argument.
std::vector<Array> selectOutputs(mlir::FunctionType signature, Outputs outputs);
/// "result 0", "argument 2", in the same order.
std::vector<std::string> getOutputNames(mlir::FunctionType signature);

/// Sets the tolerance of `expected`, from `settings`. Outputs of compiled code
/// do not tell their freedom: for those, `rounded` is the least precise type of
/// the program, and gives a tolerance for all elements.
void chooseTolerance(Expectation &expected, std::optional<ElementType> rounded,
                     const CaseSettings &settings);
/// "rtol 1e-05, atol 0.0002"; empty where there is none.
std::string describeTolerance(const Expectation &expected);
/// Says how far from exact the comparison is. Empty where it is exact, but for
/// the signs of zeros and NaNs.
std::string describeLeniency(const Expectation &expected);

struct Discrepancy {
  Failure failure;
  std::optional<Difference> difference;
};

/// Describes the first output that differs. Each element may be anything that
/// its freedom allows, and all NaNs are equal.
std::optional<Discrepancy> compare(const Expectation &expected,
                                   llvm::ArrayRef<Array> actual,
                                   llvm::ArrayRef<std::string> names);

/// Describes the first thing that is printed or observed wrongly.
std::optional<Discrepancy> compareEvents(const Expectation &expected,
                                         llvm::ArrayRef<Event> actual);
std::optional<Discrepancy> compareOutput(const Array &expected,
                                         const Array &actual,
                                         const std::string &name, double rtol,
                                         double atol);
/// The absolute tolerance that goes with `rtol`.
double deriveAtol(const Array &expected, double rtol);

/// "[2, 5]" for the element at row-major `position`.
std::string formatIndex(llvm::ArrayRef<int64_t> shape, size_t position);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_COMPARE_H
