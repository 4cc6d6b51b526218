#include "oracle/case/Source.h"

#include "oracle/case/Context.h"

#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace tilefuzz;

llvm::Expected<OwningOpRef<ModuleOp>>
tilefuzz::parseModule(StringRef source, MLIRContext &context, StringRef name,
                      unsigned firstLine) {
  // The copy also gives the lexer the terminator that it relies on.
  std::string padded(firstLine - 1, '\n');
  padded += source;
  UnknownDialectScope unknownDialects(context);
  ErrorCollector errors(context);
  if (auto module =
          parseSourceString<ModuleOp>(padded, ParserConfig(&context), name))
    return module;
  return llvm::createStringError(errors.getFirst());
}
