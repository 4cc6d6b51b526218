#include "oracle/case/Nesting.h"

#include "oracle/data/Limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

/// Each operator of an affine expression is one more level of recursion.
constexpr unsigned maxOperators = 1024;
/// Long numbers and dimension lists take quadratic time.
constexpr size_t maxWordBytes = 16384;

namespace {
class Scanner {
public:
  explicit Scanner(StringRef text) : rest(text) {}

  std::optional<Excess> scan();

private:
  struct Bracket {
    char opener;
    /// The operators that were pending when it was opened.
    unsigned outerOperators;
  };
  /// What an attribute or type alias amounts to once it is expanded.
  struct Alias {
    size_t depth = 0;
    uint64_t bytes = 0;
  };

  void scanToken();
  void scanAlias();
  StringRef takeWord();
  void skipString();
  void close(char closer);
  void reachDepth(size_t depth);
  void countOperator();
  void endExpression() {
    operators = brackets.empty() ? 0 : brackets.back().outerOperators;
  }

  StringRef rest;
  unsigned line = 1;
  std::string problem;
  SmallVector<Bracket, 32> brackets;
  unsigned operators = 0;
  StringMap<Alias> aliases;
  /// The alias whose definition is being scanned.
  Alias *defined = nullptr;
};
} // namespace

StringRef Scanner::takeWord() {
  StringRef word = rest.take_while(
      [](char c) { return isAlnum(c) || c == '_' || c == '.' || c == '$'; });
  rest = rest.drop_front(word.size());
  if (word.size() > maxWordBytes)
    problem = formatv("a word is longer than the limit of {0} characters",
                      maxWordBytes);
  return word;
}

void Scanner::skipString() {
  size_t end = 0;
  while (end < rest.size() && rest[end] != '"' && rest[end] != '\n')
    end += rest[end] == '\\' ? 2 : 1;
  rest = rest.substr(end);
  rest.consume_front("\"");
}

void Scanner::reachDepth(size_t depth) {
  if (defined)
    defined->depth = std::max(defined->depth, depth);
  if (depth > limits::nestingDepth)
    problem = formatv("nesting is deeper than the limit of {0} levels",
                      limits::nestingDepth);
}

void Scanner::close(char closer) {
  auto isInAngles = [&] {
    return !brackets.empty() && brackets.back().opener == '<';
  };
  // Angle brackets need not pair up: some are comparisons and arrows.
  if (closer == '>' && !isInAngles())
    return;
  while (closer != '>' && isInAngles())
    brackets.pop_back();
  if (!brackets.empty())
    brackets.pop_back();
}

void Scanner::countOperator() {
  if (brackets.empty() || brackets.back().opener == '{')
    return;
  if (++operators > maxOperators)
    problem = formatv("an expression has more than the limit of {0} operators",
                      maxOperators);
}

void Scanner::scanAlias() {
  const char *sigil = rest.data() - 1;
  StringRef name(sigil, takeWord().size() + 1);
  if (brackets.empty() && rest.ltrim().starts_with("=")) {
    defined = &aliases[name];
    rest = rest.ltrim(" \t");
    return;
  }
  auto found = aliases.find(name);
  if (found == aliases.end())
    return;
  reachDepth(brackets.size() + found->second.depth);
  if (defined)
    defined->bytes += found->second.bytes;
  if (defined && defined->bytes > limits::fileBytes)
    problem = formatv("an alias expands to more than the limit of {0} MiB",
                      limits::fileBytes >> 20);
}

void Scanner::scanToken() {
  char first = rest.front();
  if (isAlnum(first) || first == '_') {
    StringRef word = takeWord();
    if (word == "mod" || word == "floordiv" || word == "ceildiv")
      countOperator();
    else if (brackets.empty() && (word == "module" || word == "func.func"))
      defined = nullptr;
    return;
  }
  if (rest.consume_front("->") || rest.consume_front("<="))
    return;
  if (rest.starts_with("//")) {
    rest = rest.substr(rest.find('\n'));
    return;
  }
  rest = rest.drop_front();
  switch (first) {
  case '\n':
    ++line;
    return;
  case '"':
    skipString();
    if (brackets.empty() && rest.starts_with("("))
      defined = nullptr;
    return;
  case '#':
  case '!':
    return scanAlias();
  case '(':
  case '[':
  case '{':
  case '<':
    brackets.push_back({first, operators});
    return reachDepth(brackets.size());
  case ')':
  case ']':
  case '}':
  case '>':
    return close(first);
  case '+':
  case '-':
  case '*':
    return countOperator();
  case ',':
  case ':':
  case '=':
    return endExpression();
  default:
    return;
  }
}

std::optional<Excess> Scanner::scan() {
  while (!rest.empty() && problem.empty()) {
    size_t before = rest.size();
    scanToken();
    if (defined)
      defined->bytes += before - rest.size();
  }
  if (problem.empty())
    return std::nullopt;
  return Excess{line, problem};
}

std::optional<Excess> tilefuzz::findExcess(StringRef text) {
  return Scanner(text).scan();
}

bool tilefuzz::isNestedTooDeeply(StringRef json) {
  std::optional<Excess> excess = findExcess(json);
  return excess && excess->message.starts_with("nesting");
}
