#include "oracle/import/FileParts.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace tilefuzz;

static bool isCode(StringRef line) {
  line = line.ltrim();
  return !line.empty() && !line.starts_with("//");
}

std::vector<FilePart> tilefuzz::splitParts(StringRef text, StringRef marker) {
  // A longer row of dashes is an ornament, except to `-split-input-file`.
  bool splitsAtAnyRow = text.contains("-split-input-file");
  std::vector<FilePart> parts;
  const char *start = text.begin();
  unsigned firstLine = 1;
  bool hasCode = false;
  auto endPart = [&](const char *end) {
    if (hasCode)
      parts.push_back({StringRef(start, end - start), firstLine});
  };
  unsigned number = 0;
  for (StringRef line : split(text, '\n')) {
    ++number;
    StringRef rest = line.ltrim();
    if (!rest.consume_front(marker) ||
        (rest.starts_with("-") && !splitsAtAnyRow)) {
      hasCode |= isCode(line);
      continue;
    }
    endPart(line.begin());
    // A marker need not be a comment.
    start = marker.starts_with("//") ? line.begin() : rest.begin();
    firstLine = number;
    hasCode = false;
  }
  endPart(text.end());
  return parts;
}

std::vector<FilePart> tilefuzz::splitSections(StringRef text) {
  std::vector<FilePart> sections;
  unsigned number = 0;
  for (StringRef line : split(text, '\n')) {
    ++number;
    // The marker follows a comment sign of one or two characters.
    size_t marker = line.take_front(6).find("--- ");
    if (marker != 1 && marker != 2)
      continue;
    if (!sections.empty())
      sections.back().text =
          sections.back().text.drop_back(text.end() - line.begin());
    sections.push_back({StringRef(line.end(), text.end() - line.end()), number,
                        line.substr(marker + 4).trim()});
  }
  return sections;
}

bool tilefuzz::expectsRace(StringRef text) {
  return any_of(split(text, '\n'), [](StringRef line) {
    return line.split("expected-warning").second.contains("not thread safe");
  });
}

bool tilefuzz::expectsError(StringRef text) {
  return any_of(drop_begin(split(text, "expected-error")), [](StringRef rest) {
    rest.consume_front("-re");
    return rest.ltrim().starts_with("@") || rest.ltrim().starts_with("{{");
  });
}

static size_t getIndentation(StringRef line) {
  return line.size() - line.ltrim().size();
}

static bool startsFunction(StringRef line) {
  line = line.ltrim(" \t\"");
  return line.starts_with("func.func");
}

bool tilefuzz::blankFunctionAt(std::string &text, unsigned line) {
  SmallVector<StringRef> lines(split(text, '\n'));
  if (line == 0 || line > lines.size())
    return false;
  size_t first = line - 1;
  while (first > 0 && !startsFunction(lines[first]))
    --first;
  if (!startsFunction(lines[first]))
    return false;

  // It ends with its own closing brace, or before whatever follows it.
  size_t indentation = getIndentation(lines[first]);
  size_t end = first + 1;
  for (; end < lines.size(); ++end) {
    if (!isCode(lines[end]) || getIndentation(lines[end]) > indentation)
      continue;
    if (startsFunction(lines[end]) || getIndentation(lines[end]) < indentation)
      break;
    if (lines[end].ltrim().starts_with("}")) {
      ++end;
      break;
    }
  }
  if (end < line)
    return false;
  std::fill(lines.begin() + first, lines.begin() + end, "");
  text = join(lines, "\n");
  return true;
}
