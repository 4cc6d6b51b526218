// Writes a case; docs/case-format.md describes the result.

#include "oracle/case/CaseFormat.h"
#include "oracle/case/CaseKeys.h"
#include "oracle/case/Source.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace tilefuzz;

namespace {
/// Writes the entries of an attribute dictionary, one to a line. MLIR would put
/// them all on one, and keep each value in the context for ever.
class SettingsWriter {
public:
  explicit SettingsWriter(raw_ostream &os) : os(os) {}

  void write(const CaseSettings &settings, ArrayRef<std::string> scriptNames);

private:
  raw_ostream &start(StringRef key) {
    return os << ",\n  " << keys::prefix << key << " = ";
  }

  template <typename Range, typename Writer>
  void writeList(StringRef key, const Range &items, Writer writeItem) {
    start(key) << '[';
    llvm::ListSeparator comma(",");
    for (const auto &item : items) {
      os << comma << "\n    ";
      writeItem(item);
    }
    os << ']';
  }

  void writeString(StringRef text);
  void writeStrings(StringRef key, ArrayRef<std::string> texts);
  void writeNumber(Number number);
  void writeValues(ArrayRef<Number> values);
  void writeInput(unsigned argument, const Input &input);
  void writeSchedule(const Schedule &schedule,
                     ArrayRef<std::string> scriptNames);
  void writeMachine(const MachineSettings &machine);
  void writeOrigin(const Origin &origin);

  raw_ostream &os;
};
} // namespace

void SettingsWriter::writeString(StringRef text) {
  os << '"';
  llvm::printEscapedString(text, os);
  os << '"';
}

void SettingsWriter::writeStrings(StringRef key, ArrayRef<std::string> texts) {
  if (!texts.empty())
    writeList(key, texts, [&](StringRef text) { writeString(text); });
}

void SettingsWriter::writeNumber(Number number) {
  if (const auto *integer = std::get_if<int64_t>(&number)) {
    os << *integer;
    return;
  }
  uint64_t bits = encode(ElementType::F64, number);
  if (!std::isfinite(toDouble(number))) {
    os << llvm::format_hex(bits, 18, /*Upper=*/true);
    return;
  }
  // To MLIR, a number without a point is no float.
  std::string text = formatElement(ElementType::F64, bits);
  if (!llvm::is_contained(text, '.'))
    text.insert(std::min(text.find('e'), text.size()), ".0");
  os << text;
}

void SettingsWriter::writeValues(ArrayRef<Number> values) {
  bool isMixed = llvm::any_of(
      values, [&](Number value) { return value.index() != values[0].index(); });
  if (isMixed)
    os << '[';
  else if (std::holds_alternative<double>(values[0]))
    os << "array<f64: ";
  else
    os << "array<i64: ";
  llvm::interleaveComma(values, os, [&](Number value) {
    writeNumber(value);
    if (isMixed && std::holds_alternative<double>(value))
      os << " : f64";
  });
  os << (isMixed ? ']' : '>');
}

void SettingsWriter::writeInput(unsigned argument, const Input &input) {
  os << '{' << keys::argument << " = " << argument;
  if (input.shape) {
    os << ", " << keys::shape << " = array<i64"
       << (input.shape->empty() ? "" : ": ");
    llvm::interleaveComma(*input.shape, os);
    os << '>';
  }
  if (!input.values.empty()) {
    os << ", " << keys::values << " = ";
    writeValues(input.values);
  }
  os << '}';
}

void SettingsWriter::writeSchedule(const Schedule &schedule,
                                   ArrayRef<std::string> scriptNames) {
  writeList(keys::schedule, llvm::seq(schedule.size()), [&](size_t index) {
    if (schedule[index].kind == Step::Kind::Passes) {
      writeString(schedule[index].text);
    } else if (!scriptNames[index].empty()) {
      os << '@' << scriptNames[index];
    } else {
      os << '{' << keys::script << " = ";
      writeString(schedule[index].text);
      os << '}';
    }
  });
}

void SettingsWriter::writeMachine(const MachineSettings &machine) {
  if (machine.target == Target::Host)
    start(keys::target) << "\"host\"";
  if (!machine.lengths.empty())
    writeList(keys::lengths, machine.lengths, [&](Lengths lengths) {
      os << '{' << keys::svl << " = " << lengths.svl << ", " << keys::vl
         << " = " << lengths.vl << '}';
    });
  if (machine.optLevel != MachineSettings().optLevel)
    start(keys::optLevel) << machine.optLevel;
  writeStrings(keys::backendFlags, machine.backendFlags);
  for (const auto &[key, text] :
       {std::pair(keys::cpu, machine.cpu),
        std::pair(keys::features, machine.features),
        std::pair(keys::llvmPasses, machine.llvmPasses)}) {
    if (text.empty())
      continue;
    start(key);
    writeString(text);
  }
}

void SettingsWriter::writeOrigin(const Origin &origin) {
  if (!origin.token.empty()) {
    start(keys::token);
    writeString(origin.token);
  }
  writeStrings(keys::workarounds, origin.workarounds);
  if (origin.versions.empty())
    return;
  start(keys::madeWith) << '{';
  llvm::interleaveComma(origin.versions, os, [&](const auto &version) {
    writeString(version.first);
    os << " = ";
    writeString(version.second);
  });
  os << '}';
}

void SettingsWriter::write(const CaseSettings &settings,
                           ArrayRef<std::string> scriptNames) {
  os << "\n  " << keys::prefix << keys::version << " = " << caseFormatVersion;
  if (settings.entry != CaseSettings().entry) {
    start(keys::entry);
    writeString(settings.entry);
  }
  if (settings.schedule)
    writeSchedule(*settings.schedule, scriptNames);
  if (!settings.inputs.empty())
    writeList(keys::inputs, settings.inputs, [&](const auto &input) {
      writeInput(input.first, input.second);
    });
  writeMachine(settings.machine);
  for (auto [key, tolerance] : {std::pair(keys::rtol, settings.rtol),
                                std::pair(keys::atol, settings.atol)}) {
    if (!tolerance)
      continue;
    start(key);
    writeNumber(*tolerance);
  }
  // What generator version 3 prints must never change.
  StringRef token = settings.origin.token;
  if (settings.effort != getImpliedEffort(settings.origin) ||
      !(token.empty() || token.starts_with("tf3.")))
    start(keys::effort) << (settings.effort == Effort::Quick ? "\"quick\""
                                                             : "\"thorough\"");
  writeOrigin(settings.origin);
  os << '\n';
}

/// Adds each script to `module`, and gives the name that each step got. Passes
/// get none, and nor does a script that does not parse.
static std::vector<std::string> nestScripts(ModuleOp module,
                                            const Schedule &schedule) {
  std::vector<std::string> names(schedule.size());
  unsigned count = 0;
  for (auto [step, name] : llvm::zip_equal(schedule, names)) {
    if (step.kind != Step::Kind::Script)
      continue;
    auto script = llvm::expectedToOptional(
        parseModule(step.text, *module.getContext(), "script"));
    if (!script)
      continue;
    do
      name = "script" + std::to_string(count++);
    while (module.lookupSymbol(name));
    (*script)->setSymName(name);
    module.push_back(script->release());
  }
  return names;
}

std::string tilefuzz::printCase(const Case &theCase) {
  OwningOpRef<ModuleOp> module = theCase.program.get().clone();
  UnknownDialectScope unknownDialects(*module->getContext());
  std::vector<std::string> scriptNames;
  if (theCase.schedule)
    scriptNames = nestScripts(*module, *theCase.schedule);

  // A placeholder shows where the module's attributes are printed.
  constexpr StringLiteral placeholder = "tilefuzz.settings_go_here";
  (*module)->setAttr(placeholder, UnitAttr::get(module->getContext()));
  std::string text;
  llvm::raw_string_ostream textStream(text);
  module->print(textStream, OpPrintingFlags().enableDebugInfo(false));

  std::string settings;
  llvm::raw_string_ostream settingsStream(settings);
  SettingsWriter(settingsStream).write(theCase, scriptNames);
  text.replace(text.find(placeholder), placeholder.size(), settings);
  return StringRef(text).rtrim().str() + '\n';
}

Step tilefuzz::makeScriptStep(ModuleOp module) {
  OwningOpRef<ModuleOp> script = module.clone();
  script->removeSymNameAttr();
  std::string text;
  llvm::raw_string_ostream os(text);
  script->print(os, OpPrintingFlags().enableDebugInfo(false).assumeVerified());
  return Step::script(std::move(text));
}
