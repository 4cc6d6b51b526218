#include "fuzz/export/LitTest.h"

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Source.h"
#include "oracle/support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral partMarker = "\n//--- ";
static constexpr StringLiteral settingsPart = "settings.mlir";

std::string tilefuzz::replaceAll(StringRef text, StringRef from, StringRef to) {
  SmallVector<StringRef> pieces;
  text.split(pieces, from);
  return join(pieces, to);
}

std::string tilefuzz::quoteForLit(StringRef word) {
  // A `%` is always within quotes. The empty pair keeps what follows from being
  // read as `%(line)`, which lit expands even after a `%%`.
  return replaceAll(quoteForShell(toOneLine(word)), "%", "%%''");
}

/// `paragraph` as comment lines in which lit finds no directive.
static std::string printComment(StringRef paragraph) {
  std::string text = toOneLine(paragraph);
  for (StringRef keyword : {"RUN:", "XFAIL:", "REQUIRES:", "UNSUPPORTED:",
                            "ALLOW_RETRIES:", "DEFINE:", "END.", "FAILS-WITH:"})
    text = replaceAll(text, keyword,
                      (keyword.drop_back() + " " + keyword.take_back()).str());
  constexpr size_t width = 80;
  SmallVector<StringRef> words;
  SplitString(text, words);
  std::string lines;
  std::string line = "//";
  for (StringRef word : words) {
    if (line != "//" && line.size() + word.size() >= width)
      lines += std::exchange(line, "//") + "\n";
    line += " " + word.str();
  }
  return lines + line + "\n";
}

std::string LitTest::print() const {
  std::string text = join(map_range(description, printComment), "//\n") + "\n";
  if (expectsFailure) {
    text += "// XFAIL: *\n";
    for (const std::string &reason : reasons)
      text += "// FAILS-WITH: " + reason + "\n";
  }
  if (seconds > 0)
    text += std::string("// DEFINE: %{limit} = ") +
            (limitsMemory ? "%{memory-limit} " : "") +
            "timeout --foreground -s KILL " + std::to_string(seconds) + "\n";
  text += "// RUN: rm -rf \"%t\" && split-file \"%s\" \"%t\" && cd \"%t\"\n";
  for (const Pipe &pipe : commands) {
    if (!repeats) {
      text += "// RUN: " + join(pipe, " \\\n// RUN:   | ") + "\n";
      continue;
    }
    // lit's own shell has no loops.
    text += "// DEFINE: %{try} = " + join(pipe, " \\\n// DEFINE:   | ") + "\n";
    text +=
        "// RUN: " + join(SmallVector<StringRef>(10, "%{try}"), " && ") + "\n";
  }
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
  file.cases.push_back(std::move(*theCase));
  return file;
}
