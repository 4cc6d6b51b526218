#include "oracle/case/Replacement.h"

#include "oracle/case/Pipelines.h"
#include "oracle/case/Source.h"
#include "oracle/support/Text.h"

#include "llvm/Support/Base64.h"

using namespace tilefuzz;

constexpr llvm::StringLiteral replacementName = "tilefuzz-diff";

static std::string hashProgram(mlir::ModuleOp program) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  program.print(stream,
                mlir::OpPrintingFlags().printGenericOpForm().useLocalScope());
  // A resource gets a new name each time that a context reads it.
  std::string rest;
  for (llvm::StringRef part : llvm::split(text, "dense_resource<"))
    rest += rest.empty() ? part : part.split('>').second;
  return getShortHash(rest);
}

Step tilefuzz::makeReplacement(mlir::ModuleOp before, mlir::ModuleOp after) {
  return Step::passes((replacementName + "{" + hashProgram(before) + " " +
                       llvm::encodeBase64(printProgram(after)) + "}")
                          .str());
}

bool tilefuzz::isReplacement(const Step &step) {
  return getStepName(step) == replacementName;
}

llvm::LogicalResult tilefuzz::applyReplacement(const Step &step,
                                               mlir::ModuleOp module) {
  auto [hash, encoded] = getStepOptions(step).split(' ');
  if (hash != hashProgram(module))
    return module.emitError("the replacement is that of another program");
  std::vector<char> text;
  if (llvm::Error error = llvm::decodeBase64(encoded, text))
    return module.emitError(llvm::toString(std::move(error)));
  auto after = parseModule({text.data(), text.size()}, *module.getContext(),
                           replacementName);
  if (!after)
    return module.emitError(llvm::toString(after.takeError()));
  module.getBodyRegion().takeBody((*after)->getBodyRegion());
  module->setDiscardableAttrs(after->get()->getDiscardableAttrDictionary());
  return llvm::success();
}
