#include "oracle/compiler/Crash.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Regex.h"

#include <dlfcn.h>
#include <map>

using namespace llvm;
using namespace tilefuzz;

/// `name` without its return type, template arguments and parameters.
static std::string simplifyName(StringRef name) {
  std::string simple;
  int depth = 0;
  for (char character : name) {
    if (character == '<' || character == '(')
      ++depth;
    else if (character == '>' || character == ')')
      --depth;
    else if (depth == 0)
      simple += character;
  }
  StringRef words = StringRef(simple).trim();
  words.consume_back(" const");
  return words.substr(words.rfind(' ') + 1).ltrim(':').str();
}

static std::vector<std::string> selectFrames(ArrayRef<std::string> names) {
  constexpr size_t frameCount = 3;
  static const Regex reporting(
      "^(llvm::sys::|llvm::report|llvm::llvm_unreachable|SignalHandler|_|"
      "std::|abort$|raise$|gsignal$|pthread_kill$|malloc$|free$|realloc$|mem)");
  // Below these, every crash of a step has the same frames.
  static const Regex driver(
      "^(mlir::MLIRContext::executeAction|"
      "mlir::PatternApplicator::|mlir::detail::"
      "OpToOpPassAdaptor::|mlir::transform::"
      "TransformState::|llvm::FPPassManager::|llvm::PassManager::)");
  std::vector<std::string> frames;
  for (const std::string &name : names) {
    std::string simple = simplifyName(name);
    if (frames.size() == frameCount || driver.match(simple))
      break;
    if (!simple.empty() && !reporting.match(simple) &&
        !is_contained(frames, simple))
      frames.push_back(std::move(simple));
  }
  return frames;
}

std::vector<std::string> tilefuzz::getTopFrames(ArrayRef<void *> addresses) {
  // dladdr searches all of MLIR's symbols, and crashes share most of their
  // frames.
  static std::map<void *, std::string> known;
  std::vector<std::string> names;
  for (void *address : addresses) {
    auto [name, isNew] = known.try_emplace(address);
    if (Dl_info symbol{}; isNew && dladdr(address, &symbol) && symbol.dli_sname)
      name->second = demangle(symbol.dli_sname);
    names.push_back(name->second);
  }
  return selectFrames(names);
}

std::vector<std::string> tilefuzz::getTopFramesOfDump(StringRef dump) {
  // With a symbolizer: "#4 0x55d0 NAME (LIBRARY+0x12)" or "... NAME FILE:1:2".
  // Without: "4 LIBRARY 0x55d0 NAME + 18".
  static const Regex frame("^ *#?[0-9]+ +([^ ]+ +)?0x[0-9a-f]+ (.+) "
                           "(\\(/.*\\)|[^ ]+:[0-9]+|\\+ [0-9]+)$");
  // A sanitizer: "#4 0x55d0 in NAME FILE:1:2", and perhaps "(BuildId: 12ab)".
  std::vector<std::string> names;
  for (StringRef line : split(dump, '\n')) {
    // Further stacks say where the memory was allocated and freed.
    if (!names.empty() && line.ltrim().starts_with("#0 "))
      break;
    SmallVector<StringRef> groups;
    if (frame.match(line.split(" (BuildId: ").first, &groups))
      names.push_back(groups[2].str());
  }
  return selectFrames(names);
}

/// "Cannot select masked_store bf16": the node, and the first vector element
/// type among those of the node and its operands.
static std::optional<std::string> describeUnselectedNode(StringRef errors) {
  static const Regex node("Cannot select: [^=\n]*= ([A-Za-z0-9_:]+)");
  static const Regex vector(": (nx)?v[0-9]+([a-z]+[0-9]+)");
  SmallVector<StringRef> groups;
  if (!node.match(errors, &groups))
    return std::nullopt;
  std::string description = "Cannot select " + groups[1].str();
  if (vector.match(errors.substr(errors.find(groups[0])), &groups))
    description += " " + groups[2].str();
  return description;
}

/// "AddressSanitizer: heap-use-after-free", "runtime error: load of null...".
static std::optional<StringRef> findSanitizerReport(StringRef errors) {
  static const Regex report("(ERROR|WARNING): ([A-Za-z]+Sanitizer: "
                            "[^\n(]*)|[^\n ]+: (runtime error: [^\n]*)");
  SmallVector<StringRef> groups;
  if (!(errors.contains("Sanitizer: ") ||
        errors.contains(": runtime error: ")) ||
      !report.match(errors, &groups))
    return std::nullopt;
  return groups[2].empty() ? groups[3] : groups[2].split(" on ").first.trim();
}

bool tilefuzz::hasSanitizerReport(StringRef errors) {
  return findSanitizerReport(errors).has_value();
}

bool tilefuzz::hasCrashReport(StringRef errors) {
  static const Regex report("^(LLVM ERROR: |UNREACHABLE executed|Stack "
                            "dump:|.*: Assertion [`'].*' failed)",
                            Regex::Newline);
  return hasSanitizerReport(errors) || report.match(errors);
}

static constexpr StringLiteral badMachineCodeCause = "Bad machine code: ";

bool tilefuzz::isBadMachineCode(StringRef cause) {
  return cause.starts_with(badMachineCodeCause);
}

Failure tilefuzz::describeCrash(StringRef who, Ending ending,
                                StringRef errors) {
  if (std::optional<StringRef> report = findSanitizerReport(errors))
    return {Verdict::CompilerCrash, generalizeMessage(*report),
            (who + " set off a sanitizer: " + *report).str()};
  Failure failure{Verdict::CompilerCrash, ending.describe(),
                  (who + " crashed (" + ending.describe() + ")").str()};
  if (std::optional<std::string> node = describeUnselectedNode(errors))
    return {failure.verdict, *node, failure.message + ": LLVM ERROR: " + *node};
  if (size_t start = errors.find(badMachineCodeCause);
      start != StringRef::npos) {
    StringRef report = errors.substr(start);
    StringRef complaint = report.split(" ***").first.rtrim('.');
    StringRef instruction =
        report.split("- instruction: ").second.split('\n').first.trim();
    return {
        failure.verdict, generalizeMessage(complaint),
        (complaint + (instruction.empty() ? "" : ", in ") + instruction).str()};
  }
  for (StringRef marker :
       {"LLVM ERROR: ", "Assertion `", "Assertion '", "UNREACHABLE "}) {
    size_t start = errors.find(marker);
    if (start == StringRef::npos)
      continue;
    StringRef line = errors.substr(start).split('\n').first;
    failure.cause = generalizeMessage(line.split(" at /").first);
    failure.message += ": " + line.str();
    break;
  }
  if (is_contained({"SIGSEGV", "SIGBUS", "LLVM ERROR: out of memory"},
                   failure.cause))
    failure.cause = memoryFaultCause;
  return failure;
}

std::string tilefuzz::describeFrames(ArrayRef<std::string> frames) {
  return frames.empty() ? "" : "; in " + join(frames, " < ");
}
