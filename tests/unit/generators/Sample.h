// The generated cases that the tests look at.

#ifndef TILEFUZZ_TESTS_UNIT_GENERATORS_SAMPLE_H
#define TILEFUZZ_TESTS_UNIT_GENERATORS_SAMPLE_H

#include "generators/entry/Generate.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tilefuzz {

mlir::MLIRContext &getContext();

Case generate(Choices choices, const GeneratorOptions &options = {});
mlir::func::FuncOp getEntry(const Case &theCase);
bool hasOp(const Case &theCase, llvm::StringRef name);

/// The first thousand cases of one campaign of `generator`.
llvm::ArrayRef<Case> getSample(Generator generator);
/// The first two thousand of a campaign with the upstream profile.
llvm::ArrayRef<Case> getUpstreamSample();
/// The same, with only the generators `chains` and `nests`.
llvm::ArrayRef<Case> getStructuredUpstreamSample();
/// Cases from bytes such as a fuzzer tries: short, long, random and repetitive.
llvm::ArrayRef<Case> getSampleFromBytes(Profile profile = Profile::Pipeline);
/// Calls `visit` with every case of these samples, until the test fails.
void forEachCase(llvm::function_ref<void(const Case &)> visit);

/// The percentage of `cases` for which `holds`.
double getShare(llvm::ArrayRef<Case> cases,
                llvm::function_ref<bool(const Case &)> holds);

} // namespace tilefuzz

#endif // TILEFUZZ_TESTS_UNIT_GENERATORS_SAMPLE_H
