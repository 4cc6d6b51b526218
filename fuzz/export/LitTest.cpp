#include "fuzz/export/LitTest.h"

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Source.h"
#include "oracle/support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral partMarker = "\n//--- ";
static constexpr StringLiteral settingsPart = "settings.mlir";

std::string tilefuzz::replaceMatches(std::string text, StringRef pattern,
                                     StringRef replacement) {
  for (Regex regex(pattern); regex.match(text);)
    text = regex.sub(replacement, text);
  return text;
}

std::string tilefuzz::quoteForLit(StringRef word) {
  // A `%` is always within quotes. The empty pair keeps what follows from being
  // read as `%(line)`, which lit expands even after a `%%`.
  return replaceAll(quoteForShell(toOneLine(word)), "%", "%%''");
}

std::string tilefuzz::joinForLit(ArrayRef<std::string> words) {
  return join(map_range(words, quoteForLit), " ");
}

/// `paragraph` as comment lines in which lit finds no directive.
static std::string printComment(StringRef paragraph, const std::string &mark) {
  std::string text = replaceAll(
      replaceMatches(toOneLine(paragraph), directivePattern, "\\1 :"), "END.",
      "END .");
  constexpr size_t width = 80;
  SmallVector<StringRef> words;
  SplitString(text, words);
  std::string lines;
  std::string line = mark;
  for (StringRef word : words) {
    if (line != mark && line.size() + word.size() >= width)
      lines += std::exchange(line, mark) + "\n";
    line += " " + word.str();
  }
  return lines + line + "\n";
}

/// Splits `stage` before each flag that is not within quotes.
static SmallVector<StringRef> splitAtFlags(StringRef stage) {
  SmallVector<StringRef> pieces;
  bool isQuoted = false;
  size_t start = 0;
  for (size_t index = 0; index < stage.size(); ++index) {
    if (!isQuoted && stage[index] == '\\')
      ++index;
    else if (stage[index] == '\'')
      isQuoted = !isQuoted;
    else if (!isQuoted && stage.substr(index).starts_with(" -"))
      pieces.push_back(stage.slice(std::exchange(start, index + 1), index));
  }
  pieces.push_back(stage.substr(start));
  return pieces;
}

/// `pipe` after `start`, on lines that begin with `directive`. With `fills`,
/// the lines are filled; otherwise each stage has one.
static std::string printPipe(const Pipe &pipe, const std::string &directive,
                             StringRef start, bool fills) {
  constexpr size_t width = 110;
  std::string lines;
  std::string line = directive + start.str();
  auto add = [&](const std::string &piece, bool breaks) {
    if (breaks)
      lines += std::exchange(line, directive + "  ") + " \\\n";
    line += " " + piece;
  };
  for (auto [index, stage] : enumerate(pipe)) {
    std::string text = (index > 0 ? "| " : "") + stage;
    for (auto [number, piece] :
         enumerate(fills ? splitAtFlags(text) : SmallVector<StringRef>{text})) {
      size_t needed = number == 0 ? text.size() : piece.size();
      add(piece.str(),
          index + number > 0 && (!fills || line.size() + needed >= width));
    }
  }
  return lines + line + "\n";
}

std::string LitTest::print() const {
  std::string mark = isLlvmIr ? ";" : "//";
  std::string comment;
  for (const std::string &paragraph : description)
    comment +=
        (comment.empty() ? "" : mark + "\n") + printComment(paragraph, mark);
  std::string header;
  for (const std::string &condition : conditions)
    header += mark + " " + condition + "\n";
  if (expectsFailure) {
    header += mark + " XFAIL: *\n";
    for (const std::string &reason : reasons)
      header += mark + " FAILS-WITH: " + reason + "\n";
  }
  std::string runs;
  for (const Pipe &pipe : commands) {
    if (!repeats) {
      runs += printPipe(pipe, mark + " RUN:", "", !body.empty());
      continue;
    }
    // lit's own shell has no loops.
    runs +=
        printPipe(pipe, mark + " DEFINE:", " %{try} =", !body.empty()) + mark +
        " RUN: " + join(SmallVector<StringRef>(10, "%{try}"), " && ") + "\n";
  }
  if (!body.empty())
    return runs + header + "\n" + comment + body;

  std::string text = comment + "\n" + header;
  if (seconds > 0)
    text += std::string("// DEFINE: %{limit} = ") +
            (limitsMemory ? "%{memory-limit} " : "") +
            "timeout --foreground -s KILL " + std::to_string(seconds) + "\n";
  text +=
      "// RUN: rm -rf \"%t\" && split-file \"%s\" \"%t\" && cd \"%t\"\n" + runs;
  // lit reads no further, so the parts may hold any text.
  text += "// END.\n";
  for (const auto &[name, contents] : parts)
    text += partMarker.str() + name + "\n" +
            replaceAll(StringRef(contents).trim(), partMarker, "\n// --- ") +
            "\n";
  return text;
}

std::string tilefuzz::getScriptPart(const Schedule &schedule, size_t index) {
  size_t earlier = count_if(ArrayRef(schedule).take_front(index),
                            std::mem_fn(&Step::isScript));
  return "script" + std::to_string(earlier) + ".mlir";
}

void tilefuzz::addProgramParts(LitTest &test, const Case &theCase) {
  std::string program;
  raw_string_ostream stream(program);
  theCase.program.get().print(stream);
  test.parts.emplace_back(kernelPart, program);
  for (auto [index, step] : enumerate(*theCase.schedule))
    if (step.isScript())
      test.parts.emplace_back(getScriptPart(*theCase.schedule, index),
                              step.text);
}

void tilefuzz::addSettingsPart(LitTest &test, const Case &theCase) {
  Case settings{theCase,
                mlir::ModuleOp::create(theCase.program.get().getLoc())};
  for (auto [index, step] : enumerate(*settings.schedule))
    if (step.isScript())
      step = Step::passes(getScriptPart(*theCase.schedule, index));
  test.parts.emplace_back(settingsPart,
                          "// The rest of the case, for `tilefuzz repro`.\n" +
                              printCase(settings));
}

namespace {
struct Part {
  StringRef text;
  unsigned firstLine;
};
} // namespace

static std::optional<Part> findPart(StringRef text, StringRef name) {
  auto [before, after] = text.split((partMarker + name + "\n").str());
  if (before.size() == text.size())
    return std::nullopt;
  return Part{after.split(partMarker).first,
              static_cast<unsigned>(before.count('\n') + 3)};
}

bool tilefuzz::isExportedTest(StringRef path) {
  // Anything else can be read only once.
  if (!sys::fs::is_regular_file(path))
    return false;
  std::string text = expectedToOptional(readSource(path)).value_or("");
  std::optional<Part> settings = findPart(text, settingsPart);
  return settings && settings->text.contains("tilefuzz.version");
}

Expected<UserFile> tilefuzz::readExportedTest(StringRef path,
                                              mlir::MLIRContext &context) {
  std::string text;
  if (Error error = readSource(path).moveInto(text))
    return error;
  mlir::OwningOpRef<mlir::ModuleOp> program;
  mlir::OwningOpRef<mlir::ModuleOp> settings;
  for (auto [name, module] :
       {std::pair(kernelPart, &program), std::pair(settingsPart, &settings)}) {
    std::optional<Part> part = findPart(text, name);
    if (!part)
      return formatError("{0}: the test has no part {1}", path, name);
    if (Error error =
            parseModuleWarily(part->text, context, path, part->firstLine)
                .moveInto(*module))
      return error;
  }
  for (mlir::NamedAttribute attribute : settings.get()->getAttrs())
    program.get()->setAttr(attribute.getName(), attribute.getValue());
  Expected<Case> theCase = unpackCase(std::move(program), path);
  if (!theCase)
    return theCase.takeError();
  if (theCase->schedule)
    for (Step &step : *theCase->schedule)
      if (std::optional<Part> script = findPart(text, step.text))
        step = Step::script(script->text.str());
  UserFile file;
  file.cases.push_back({std::move(*theCase)});
  return file;
}
