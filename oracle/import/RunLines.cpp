#include "oracle/import/RunLines.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <map>

using namespace llvm;
using namespace tilefuzz;

using Words = std::vector<std::string>;
using Substitutions = std::map<std::string, std::string, std::less<>>;

/// Substitutions may refer to each other, and to themselves.
constexpr unsigned maxExpansions = 256;
constexpr size_t maxCommandBytes = 1 << 16;

static std::string expand(std::string command,
                          const Substitutions &substitutions) {
  size_t start = 0;
  for (unsigned count = 0; count < maxExpansions; ++count) {
    start = command.find("%{", start);
    size_t end = command.find('}', start);
    if (end == std::string::npos || command.size() > maxCommandBytes)
      break;
    auto found = substitutions.find(StringRef(command).slice(start, end + 1));
    if (found == substitutions.end())
      start = end;
    else
      command.replace(start, found->first.size(), found->second);
  }
  return command;
}

/// Splits a shell line into its commands, and those into words. The `<` of a
/// redirection is dropped, so that `< %s` reads as `%s`.
static std::vector<Words> splitCommands(StringRef line) {
  std::vector<Words> commands(1);
  std::string word;
  auto endWord = [&] {
    if (!word.empty())
      commands.back().push_back(std::exchange(word, {}));
  };
  char quote = 0;
  for (size_t index = 0; index < line.size(); ++index) {
    char c = line[index];
    if (c == '\\' && quote != '\'' && index + 1 < line.size()) {
      word += line[++index];
    } else if (quote ? c == quote : c == '"' || c == '\'') {
      quote = quote ? 0 : c;
    } else if (quote || !StringRef(" \t<|;&").contains(c) ||
               (c == '&' && word.ends_with('>'))) {
      word += c;
    } else {
      endWord();
      if (StringRef("|;&").contains(c))
        commands.emplace_back();
    }
  }
  endWord();
  return commands;
}

/// Takes `mlir-opt`, `/bin/mlir-opt-22` and `%my_opt` alike.
static bool isOptTool(StringRef word) {
  StringRef name = sys::path::filename(word).rtrim("0123456789-}");
  return name.ends_with("-opt") || name.ends_with("_opt") || name == "%opt" ||
         name == "%{opt";
}

static Words findOptArguments(StringRef line) {
  Words arguments;
  bool hasFile = false;
  for (const Words &command : splitCommands(line)) {
    if (command.empty())
      continue;
    bool readsFile = is_contained(command, "%s");
    if (isOptTool(command[0]) && (hasFile || readsFile)) {
      if (readsFile && !arguments.empty())
        break;
      append_range(arguments, drop_begin(command));
      hasFile = true;
    } else if (!arguments.empty()) {
      break;
    } else {
      hasFile = readsFile && command[0] == "cat";
    }
  }
  return arguments;
}

static void substituteFolder(std::string &word, StringRef folder) {
  for (StringRef name : {"%S/", "%p/"})
    for (size_t at = word.find(name); at != std::string::npos;
         at = word.find(name, at + folder.size() + 1))
      word.replace(at, 2, folder);
}

std::vector<OptRun> tilefuzz::findOptRuns(StringRef text, StringRef folder) {
  std::vector<OptRun> runs;
  Substitutions substitutions;
  std::string command;
  unsigned firstLine = 0;
  for (unsigned number = 1; !text.empty(); ++number) {
    StringRef line;
    std::tie(line, text) = text.split('\n');
    line = line.split("//").second.ltrim("/ \t").rtrim();
    bool isRun = line.consume_front("RUN:");
    if (!isRun && !line.consume_front("DEFINE:") &&
        !line.consume_front("REDEFINE:"))
      continue;
    if (command.empty())
      firstLine = number;
    bool continues = line.consume_back("\\");
    command += (" " + line.trim()).str();
    if (continues)
      continue;

    std::string whole = std::exchange(command, {});
    if (!isRun) {
      auto [name, value] = StringRef(whole).split('=');
      substitutions[name.trim().str()] = value.trim();
      continue;
    }
    Words arguments = findOptArguments(expand(whole, substitutions));
    for (std::string &word : arguments)
      substituteFolder(word, folder);
    if (!arguments.empty())
      runs.push_back({firstLine, std::move(arguments)});
  }
  return runs;
}
