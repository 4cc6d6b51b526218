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

namespace {

struct ShellCommand {
  /// Without redirections, but `< FILE` leaves its file.
  Words words;
  /// It reads what the command before it writes.
  bool isPiped = false;
  /// The file of `>` or `-o`.
  std::string output;
};

/// Follows the test's own file from one command to the next.
class IrFlow {
public:
  void followLine(StringRef line, unsigned number, OptRuns &runs);

private:
  std::optional<OptRun> findInput(const ShellCommand &command,
                                  std::string &file) const;

  /// What has been done to the IR in each file. The pipe has no name.
  std::map<std::string, OptRun> files{{"%s", {}}};
  /// Where `split-file` has put the sections of the test.
  std::string sectionFolder;
  std::string workingFolder;
};

} // namespace

static void takeRedirections(ShellCommand &command) {
  Words words = std::exchange(command.words, {});
  for (size_t index = 0; index < words.size(); ++index) {
    StringRef word = words[index];
    bool isOutput = word == "-o" || word.consume_front("-o=");
    bool isOfErrors = !isOutput && word.consume_front("2>");
    if (!isOutput && !isOfErrors && !word.starts_with(">")) {
      command.words.push_back(word.str());
      continue;
    }
    word = word.ltrim('>');
    if ((word.empty() || word == "-o") && index + 1 < words.size())
      word = words[++index];
    if (!isOfErrors && word != "-")
      command.output = word;
  }
}

static std::vector<ShellCommand> splitCommands(StringRef line) {
  std::vector<ShellCommand> commands(1);
  std::string word;
  auto endWord = [&] {
    // `%/s` is the same path, with forward slashes.
    if (word.starts_with("%/"))
      word.erase(1, 1);
    if (!word.empty())
      commands.back().words.push_back(std::exchange(word, {}));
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
        commands.push_back(
            {.isPiped = c == '|' && !commands.back().words.empty()});
    }
  }
  endWord();
  for_each(commands, takeRedirections);
  return commands;
}

/// Takes `mlir-opt`, `/bin/mlir-opt-22` and `%my_opt` alike.
static bool isOptTool(StringRef word) {
  word.consume_back(".exe");
  StringRef name = sys::path::filename(word).rtrim("0123456789-}");
  if (word.starts_with('-'))
    return false;
  return name.ends_with("-opt") || name.ends_with("_opt") || name == "%opt" ||
         name == "%{opt";
}

/// As `timeout 10 mlir-opt %s` does, but not `checker --opt mlir-opt %s`.
static bool startsOptTool(const Words &words) {
  auto tool = find_if(words, isOptTool);
  return std::find(tool, words.end(), "%s") != words.end() &&
         std::none_of(words.begin(), tool,
                      [](StringRef word) { return word.starts_with("--"); });
}

std::optional<OptRun> IrFlow::findInput(const ShellCommand &command,
                                        std::string &file) const {
  auto isFile = [](StringRef word) {
    return !word.starts_with("-") &&
           (word.starts_with("%") || word.ends_with(".mlir"));
  };
  auto named = find_if(drop_begin(command.words), isFile);
  file = named == command.words.end() ? "" : *named;
  if (is_contained(command.words, "%s"))
    file = "%s";
  auto found = files.find(file);
  std::string path = file.starts_with('%') ? file : workingFolder + "/" + file;
  if (StringRef section = path; found == files.end() &&
                                !sectionFolder.empty() &&
                                section.consume_front(sectionFolder + "/"))
    return OptRun{.section = section.str()};
  if (found == files.end() || (file.empty() && !command.isPiped))
    return std::nullopt;
  return found->second;
}

/// Of lit's configuration, of the shell, or a file of further arguments.
static bool isSubstitution(StringRef word) {
  return word.starts_with('$') || word.starts_with('`') ||
         word.starts_with('@') ||
         (word.starts_with('%') && !word.starts_with("%t") &&
          word.find_first_of("/.") == StringRef::npos);
}

static std::string findUnknownWord(const Words &words, StringRef input) {
  for (auto [before, word] : zip(words, drop_begin(words)))
    if (word != input && isSubstitution(word) &&
        !StringRef(before).ends_with("-plugin"))
      return word;
  return "";
}

void IrFlow::followLine(StringRef line, unsigned number, OptRuns &runs) {
  // Where each run of this line has left its IR, if no tool has taken it on.
  std::vector<std::pair<std::string, OptRun>> ends;
  for (ShellCommand &command : splitCommands(line)) {
    Words &words = command.words;
    bool mustFail = false;
    while (!words.empty() &&
           (words[0] == "not" || words[0] == "env" || words[0] == "--crash" ||
            StringRef(words[0]).contains('='))) {
      mustFail |= words[0] == "not";
      words.erase(words.begin());
    }
    if (words.empty())
      continue;
    if (words[0] == "cd")
      workingFolder = StringRef(words.back()).rtrim('/');
    if (words[0] == "split-file" && is_contained(words, "%s"))
      sectionFolder = StringRef(words.back()).rtrim('/');
    // The tool may stand within a condition.
    bool isConditional = words[0] == "%if";
    if (isConditional && any_of(words, isOptTool))
      words.erase(words.begin(), find_if(words, isOptTool));
    std::string input;
    std::optional<OptRun> run = findInput(command, input);
    files.erase("");
    if (command.output != "%s")
      files.erase(command.output);
    bool isOpt = isOptTool(words[0]);
    if ((isOpt ? !run || mustFail : startsOptTool(words)) &&
        runs.firstOtherLine == 0)
      runs.firstOtherLine = number;
    if (!run || mustFail || (!isOpt && words[0] != "cat") ||
        run->arguments.size() > maxCommandBytes)
      continue;
    if (isOpt) {
      run->line = number;
      if (run->tool.empty() || run->tool == "mlir-opt")
        run->tool = words[0];
      append_range(run->arguments, drop_begin(words));
      if (run->unknownWord.empty())
        run->unknownWord =
            isConditional ? "%if" : findUnknownWord(words, input);
      if (!ends.empty() && ends.back().first == input)
        ends.pop_back();
      ends.emplace_back(command.output, *run);
    }
    files.try_emplace(command.output, std::move(*run));
  }
  append_range(runs.followed, make_second_range(ends));
}

static void substituteFolder(std::string &word, StringRef folder) {
  for (StringRef name : {"%S/", "%p/"})
    for (size_t at = word.find(name); at != std::string::npos;
         at = word.find(name, at + folder.size() + 1))
      word.replace(at, 2, folder);
}

OptRuns tilefuzz::findOptRuns(StringRef text, StringRef folder) {
  OptRuns runs;
  IrFlow flow;
  Substitutions substitutions;
  std::string command;
  unsigned firstLine = 0;
  for (unsigned number = 1; !text.empty(); ++number) {
    StringRef line;
    std::tie(line, text) = text.split('\n');
    line = line.split("//").second.ltrim("/ \t").rtrim();
    if (line == "END.")
      break;
    // As for lit, a directive need not come first.
    if (size_t at = line.find("RUN:");
        at != StringRef::npos && !line.take_front(at).contains("DEFINE:"))
      line = line.drop_front(at);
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
    flow.followLine(expand(whole, substitutions), firstLine, runs);
  }
  if (!command.empty() && runs.firstOtherLine == 0)
    runs.firstOtherLine = firstLine;
  for (OptRun &run : runs.followed)
    for (std::string &word : run.arguments)
      substituteFolder(word, folder);
  return runs;
}
