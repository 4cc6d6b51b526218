#include "oracle/compiler/ForeignIr.h"

#include "oracle/case/Context.h"
#include "oracle/case/Source.h"
#include "oracle/compiler/OlderForms.h"
#include "oracle/support/Text.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace tilefuzz;

/// Before the name of an op that one of our dialects lacks.
static constexpr StringLiteral foreignPrefix = "tilefuzz_foreign.";

bool tilefuzz::hasUnregisteredOps(Operation *root) {
  return root
      ->walk([](Operation *op) {
        return op->isRegistered() ? WalkResult::advance()
                                  : WalkResult::interrupt();
      })
      .wasInterrupted();
}

std::string tilefuzz::printForOthers(ModuleOp module) {
  // As a dump has it, so that the two can be compared as text.
  return printWithResources(module, OpPrintingFlags().assumeVerified());
}

Result<OwningOpRef<ModuleOp>>
tilefuzz::parseFromOthers(StringRef text,
                          const std::set<std::string> &olderForms,
                          MLIRContext &context) {
  ErrorCollector errors(context);
  if (text.trim().empty())
    return Failure::unsupported("it is empty");
  auto module = parseSourceString<ModuleOp>(
      respellFromOlder(text, olderForms),
      ParserConfig(&context, /*verifyAfterParse=*/false), "output of --opt");
  if (module)
    rewriteFromOlder(*module, olderForms);
  if (!module || failed(verify(*module)))
    return Failure::unsupported(errors.getFirstMessage());
  return module;
}

OwningOpRef<ModuleOp> tilefuzz::parseForeignIr(StringRef text,
                                               MLIRContext &context) {
  static const llvm::Regex op("\"(([a-z_0-9]+)\\.[A-Za-z_0-9.]+)\"\\(");
  std::string renamed;
  for (SmallVector<StringRef> groups; op.match(text, &groups);) {
    bool isLacked = context.getOrLoadDialect(groups[2]) &&
                    !RegisteredOperationName::lookup(groups[1], &context);
    renamed += text.take_front(groups[1].data() - text.data());
    renamed += isLacked ? foreignPrefix : "";
    renamed += groups[1];
    text = text.drop_front(groups[1].end() - text.data());
  }
  ErrorCollector ignored(context);
  return parseSourceString<ModuleOp>(
      renamed + text.str(), ParserConfig(&context, /*verifyAfterParse=*/false));
}

std::string tilefuzz::cleanPatternName(StringRef text) {
  std::string name = replaceAll(text, "(anonymous namespace)::", "");
  return replaceAll(name, "{anonymous}::", "");
}
