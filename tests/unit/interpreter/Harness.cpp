// Parsing and printing for the interpreter's tests.

#include "tests/unit/interpreter/Harness.h"

#include "oracle/case/Context.h"

#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tilefuzz::test {

OwningOpRef<ModuleOp> parse(const std::string &source) {
  static std::unique_ptr<MLIRContext> context = createContext();
  ErrorCollector errors(*context);
  auto module = parseSourceString<ModuleOp>(source, context.get(), "test.mlir");
  EXPECT_TRUE(module) << errors.getFirst() << "\n" << source;
  return module;
}

std::string wrap(const std::string &body) {
  StringRef returned = StringRef(body).rsplit("return").second;
  std::string text = "func.func @main() -> (" +
                     returned.split(':').second.trim().str() + ") {";
  for (int index = 0; index < 10; ++index)
    text += llvm::formatv(" %c{0} = arith.constant {0} : index", index);
  return text + " %true = arith.constant true %false = arith.constant false\n" +
         body + "\n}";
}

Interpretation interpretMain(const std::string &source,
                             ArrayRef<Argument> arguments,
                             const InterpreterOptions &options) {
  OwningOpRef<ModuleOp> module = parse(source);
  if (!module)
    return {Interpretation::Status::Unsupported, "invalid-test"};
  return interpret(module->lookupSymbol<func::FuncOp>("main"), arguments,
                   options);
}

static std::string format(const Array &array) {
  std::vector<std::string> elements;
  for (auto [index, bits] : llvm::enumerate(array.bits))
    elements.push_back(array.isDefined(index) ? formatElement(array.type, bits)
                                              : "?");
  return llvm::join(elements, " ");
}

std::string summarize(const Interpretation &run) {
  static constexpr std::array statuses{"finished",  "memory",      "race",
                                       "undefined", "unsupported", "limit"};
  if (run.status != Interpretation::Status::Finished)
    return statuses[static_cast<size_t>(run.status)] + (": " + run.cause);
  std::vector<std::string> arrays;
  for (const Array &result : run.outputs.results)
    arrays.push_back(format(result));
  for (const std::optional<Array> &argument : run.outputs.arguments)
    if (argument)
      arrays.push_back(format(*argument));
  return llvm::join(arrays, " | ");
}

std::string evaluate(const std::string &body, unsigned vscale) {
  return summarize(interpretMain(wrap(body), {}, {vscale}));
}

} // namespace tilefuzz::test
