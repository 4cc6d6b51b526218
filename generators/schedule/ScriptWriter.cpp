// Prints the ops of transform scripts, and names their handles.

#include "generators/schedule/ScriptWriter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tilefuzz::generators {

constexpr StringLiteral tagPrefix = "target";

static Handle getPayload() { return {"%payload"}; }

Step makeScript(StringRef body) {
  return Step::script(llvm::formatv(
      "module attributes {{transform.with_named_sequence} {{\n"
      "  transform.named_sequence @__transform_main(%root: {0} "
      "{{transform.readonly}) {{\n{1}    transform.yield\n  }\n}\n",
      handleType, body));
}

std::string printList(ArrayRef<int64_t> numbers) {
  return llvm::formatv("[{0}]", llvm::iterator_range(numbers));
}

std::string getHandleType(StringRef opName) {
  return llvm::formatv("!transform.op<\"{0}\">", opName);
}

SmallVector<Handle> Script::addLine(ArrayRef<std::string> resultTypes,
                                    const Twine &text) {
  SmallVector<Handle> results;
  body += "      ";
  for (const std::string &type : resultTypes) {
    results.push_back({"%h" + std::to_string(handleCount++), type});
    body += results.back().name;
    body += results.size() < resultTypes.size() ? ", " : " = ";
  }
  body += ("transform." + text + "\n").str();
  return results;
}

SmallVector<Handle> Script::add(const Twine &text, ArrayRef<Handle> operands,
                                ArrayRef<std::string> resultTypes) {
  auto types = llvm::map_to_vector(
      operands, [](const Handle &operand) { return operand.type; });
  // Some ops accept no parentheses around a single result.
  std::string results = llvm::join(resultTypes, ", ");
  if (resultTypes.size() != 1)
    results = "(" + results + ")";
  return addLine(resultTypes, StringRef(text.str()).rtrim() + " : (" +
                                  llvm::join(types, ", ") + ") -> " + results);
}

SmallVector<Handle> Script::apply(StringRef name, const Handle &target,
                                  const Twine &rest, unsigned resultCount) {
  return add(name + " " + target.name + " " + rest, target,
             SmallVector<std::string>(resultCount, handleType.str()));
}

SmallVector<Handle> Script::applyBare(StringRef name, const Handle &target,
                                      const Twine &rest, unsigned resultCount) {
  std::string text = (name + " " + target.name + " " + rest).str();
  return addLine(SmallVector<std::string>(resultCount, target.type),
                 StringRef(text).rtrim() + " : " + target.type);
}

Handle Script::match(const Twine &criteria) {
  return add("structured.match " + criteria + " in " + getPayload().name,
             getPayload(), handleType.str())
      .front();
}

Handle Script::matchOps(StringRef name) {
  return match("ops{[\"" + name + "\"]}");
}

/// Empty if it has none.
static StringRef findTag(Operation *op) {
  for (NamedAttribute attribute : op->getDiscardableAttrs())
    if (attribute.getName().strref().starts_with(tagPrefix))
      return attribute.getName();
  return "";
}

bool Script::isTagged(Operation *op) { return !findTag(op).empty(); }

Handle Script::matchTagged(Operation *op) {
  std::string tag = findTag(op).str();
  if (tag.empty())
    tag = (tagPrefix + Twine(tagCount++)).str();
  op->setAttr(tag, UnitAttr::get(op->getContext()));
  return match("attributes {" + tag + "}");
}

Handle Script::cast(const Handle &handle, StringRef opName) {
  std::string type = getHandleType(opName);
  return addLine(type,
                 "cast " + handle.name + " : " + handle.type + " to " + type)
      .front();
}

void Script::applyPatterns(StringRef patterns) {
  Handle function = matchOps("func.func");
  addLine({}, "apply_patterns to " + function.name + " {");
  for (StringRef pattern : llvm::split(patterns, ';'))
    if (!pattern.trim().empty())
      body +=
          ("        transform.apply_patterns." + pattern.trim() + "\n").str();
  body += "      } : " + function.type + "\n";
}

void Script::flushInto(Schedule &schedule) {
  if (body.empty())
    return;
  schedule.push_back(makeScript(
      llvm::formatv("    transform.sequence %root : {0} failures(suppress) {{\n"
                    "    ^bb0({1}: {0}):\n{2}    }\n",
                    handleType, getPayload().name, body)
          .str()));
  body.clear();
  handleCount = 0;
}

} // namespace tilefuzz::generators
