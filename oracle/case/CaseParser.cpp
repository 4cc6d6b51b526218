// Reads a case, and rejects every setting that it does not understand.

#include "oracle/case/CaseFormat.h"
#include "oracle/case/CaseKeys.h"
#include "oracle/case/Source.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace tilefuzz;

namespace {
/// Each `read` fills its last parameter, or keeps the reason and gives false.
class SettingsReader {
public:
  explicit SettingsReader(ModuleOp module) : module(module) {}

  bool readSetting(StringRef key, Attribute value, CaseSettings &settings);

  std::string problem;
  /// The nested modules that the schedule refers to.
  llvm::SetVector<Operation *> scripts;

private:
  bool fail(const Twine &reason) {
    problem = reason.str();
    return false;
  }
  bool expect(const Twine &wanted, Attribute found);
  bool checkKeys(Attribute value, ArrayRef<StringRef> required,
                 ArrayRef<StringRef> optional = {});

  bool readInteger(Attribute value, int64_t min, int64_t max, unsigned &result);
  bool readLength(Attribute value, unsigned &bits);
  bool readTolerance(Attribute value, std::optional<double> &tolerance);
  bool readValues(Attribute value, std::vector<Number> &values);
  bool readInput(Attribute value, Inputs &inputs);
  bool readVersions(Attribute value, Origin &origin);
  bool read(Attribute value, std::string &text);
  bool read(Attribute value, Number &number);
  bool read(Attribute value, Step &step);
  bool read(Attribute value, Lengths &lengths);
  template <typename Enum>
  bool readEither(Attribute value, StringRef first, StringRef second,
                  Enum &chosen);

  bool readEach(Attribute value, function_ref<bool(Attribute)> readItem) {
    auto list = dyn_cast<ArrayAttr>(value);
    return list ? llvm::all_of(list, readItem) : expect("a list", value);
  }
  template <typename Item>
  bool readList(Attribute value, std::vector<Item> &items) {
    return readEach(value, [&](Attribute item) {
      return read(item, items.emplace_back());
    });
  }

  ModuleOp module;
};
} // namespace

static std::optional<int64_t> getInteger(Attribute value) {
  auto integer = dyn_cast<IntegerAttr>(value);
  if (!integer || isa<BoolAttr>(value))
    return std::nullopt;
  return integer.getValue().trySExtValue();
}

bool SettingsReader::expect(const Twine &wanted, Attribute found) {
  constexpr size_t longestQuote = 80;
  std::string text = llvm::formatv("{0}", found);
  if (text.size() > longestQuote)
    text = text.substr(0, longestQuote) + "...";
  return fail("expected " + wanted + ", found " + text);
}

bool SettingsReader::checkKeys(Attribute value, ArrayRef<StringRef> required,
                               ArrayRef<StringRef> optional) {
  auto dictionary = dyn_cast<DictionaryAttr>(value);
  if (!dictionary)
    return expect("a dictionary", value);
  for (NamedAttribute item : dictionary) {
    StringRef key = item.getName();
    if (!llvm::is_contained(required, key) &&
        !llvm::is_contained(optional, key))
      return fail("unknown key '" + key + "'");
  }
  for (StringRef key : required)
    if (!dictionary.contains(key))
      return fail("missing key '" + key + "'");
  return true;
}

bool SettingsReader::readInteger(Attribute value, int64_t min, int64_t max,
                                 unsigned &result) {
  std::optional<int64_t> integer = getInteger(value);
  if (!integer || *integer < min || *integer > max)
    return expect(llvm::formatv("an integer from {0} to {1}", min, max).str(),
                  value);
  result = *integer;
  return true;
}

bool SettingsReader::readLength(Attribute value, unsigned &bits) {
  int64_t length = getInteger(value).value_or(0);
  if (length < 128 || length > 2048 || !llvm::isPowerOf2_64(length))
    return expect("a power of two from 128 to 2048", value);
  bits = length;
  return true;
}

bool SettingsReader::readTolerance(Attribute value,
                                   std::optional<double> &tolerance) {
  Number number;
  if (!read(value, number))
    return false;
  tolerance = toDouble(number);
  return (std::isfinite(*tolerance) && *tolerance >= 0) ||
         expect("a finite number that is not negative", value);
}

bool SettingsReader::readValues(Attribute value, std::vector<Number> &values) {
  if (auto integers = dyn_cast<DenseI64ArrayAttr>(value))
    llvm::append_range(values, integers.asArrayRef());
  else if (auto floats = dyn_cast<DenseF64ArrayAttr>(value))
    llvm::append_range(values, floats.asArrayRef());
  else if (isa<ArrayAttr>(value))
    return readList(value, values);
  else
    return expect("array<i64: ...>, array<f64: ...> or a list of numbers",
                  value);
  return true;
}

bool SettingsReader::readInput(Attribute value, Inputs &inputs) {
  if (!checkKeys(value, {keys::argument}, {keys::shape, keys::values}))
    return false;
  auto dictionary = cast<DictionaryAttr>(value);
  unsigned argument = 0;
  if (!readInteger(dictionary.get(keys::argument), 0, INT32_MAX, argument))
    return false;
  if (inputs.contains(argument))
    return fail("argument " + Twine(argument) + " is given twice");
  Input &input = inputs[argument];
  if (Attribute shape = dictionary.get(keys::shape)) {
    auto sizes = dyn_cast<DenseI64ArrayAttr>(shape);
    if (!sizes ||
        llvm::any_of(sizes.asArrayRef(), [](int64_t size) { return size < 0; }))
      return expect("array<i64: ...> with no negative size", shape);
    input.shape = sizes.asArrayRef().vec();
  }
  Attribute values = dictionary.get(keys::values);
  return !values || readValues(values, input.values);
}

bool SettingsReader::readVersions(Attribute value, Origin &origin) {
  auto dictionary = dyn_cast<DictionaryAttr>(value);
  if (!dictionary)
    return expect("a dictionary", value);
  return llvm::all_of(dictionary, [&](NamedAttribute item) {
    return read(item.getValue(), origin.versions[item.getName().str()]);
  });
}

bool SettingsReader::read(Attribute value, std::string &text) {
  auto string = dyn_cast<StringAttr>(value);
  if (!string)
    return expect("a string", value);
  text = string.str();
  return true;
}

bool SettingsReader::read(Attribute value, Number &number) {
  if (std::optional<int64_t> integer = getInteger(value))
    number = *integer;
  else if (auto real = dyn_cast<FloatAttr>(value))
    number = real.getValueAsDouble();
  else
    return expect("a number", value);
  return true;
}

bool SettingsReader::read(Attribute value, Step &step) {
  if (isa<StringAttr>(value))
    return read(value, step.text);
  if (auto dictionary = dyn_cast<DictionaryAttr>(value)) {
    step.kind = Step::Kind::Script;
    return checkKeys(value, {keys::script}) &&
           read(dictionary.get(keys::script), step.text);
  }
  auto reference = dyn_cast<FlatSymbolRefAttr>(value);
  if (!reference)
    return expect("a pipeline in quotes or the @name of a script", value);
  auto script = module.lookupSymbol<ModuleOp>(reference.getAttr());
  if (!script)
    return fail("there is no nested module @" + reference.getValue());
  scripts.insert(script);
  step = makeScriptStep(script);
  return true;
}

bool SettingsReader::read(Attribute value, Lengths &lengths) {
  if (!checkKeys(value, {keys::svl, keys::vl}))
    return false;
  auto dictionary = cast<DictionaryAttr>(value);
  return readLength(dictionary.get(keys::svl), lengths.svl) &&
         readLength(dictionary.get(keys::vl), lengths.vl);
}

template <typename Enum>
bool SettingsReader::readEither(Attribute value, StringRef first,
                                StringRef second, Enum &chosen) {
  auto name = dyn_cast<StringAttr>(value);
  if (!name || (name != first && name != second))
    return expect("\"" + first + "\" or \"" + second + "\"", value);
  chosen = static_cast<Enum>(name == second);
  return true;
}

bool SettingsReader::readSetting(StringRef key, Attribute value,
                                 CaseSettings &settings) {
  if (key == keys::version)
    return true;
  if (key == keys::entry)
    return read(value, settings.entry);
  if (key == keys::schedule)
    return readList(value, settings.schedule.emplace());
  if (key == keys::inputs)
    return readEach(value, [&](Attribute input) {
      return readInput(input, settings.inputs);
    });
  if (key == keys::target)
    return readEither(value, "sme", "host", settings.machine.target);
  if (key == keys::effort)
    return readEither(value, "thorough", "quick", settings.effort);
  if (key == keys::lengths)
    return readList(value, settings.machine.lengths);
  if (key == keys::optLevel)
    return readInteger(value, 0, 3, settings.machine.optLevel);
  if (key == keys::backendFlags)
    return readList(value, settings.machine.backendFlags);
  if (key == keys::cpu)
    return read(value, settings.machine.cpu);
  if (key == keys::features) {
    std::string &features = settings.machine.features;
    return read(value, features) &&
           (isFeatureList(features) ||
            expect("a list such as \"+sme2,-sve\"", value));
  }
  if (key == keys::llvmPasses)
    return read(value, settings.machine.llvmPasses);
  if (key == keys::rtol)
    return readTolerance(value, settings.rtol);
  if (key == keys::atol)
    return readTolerance(value, settings.atol);
  if (key == keys::token)
    return read(value, settings.origin.token);
  if (key == keys::workarounds)
    return readList(value, settings.origin.workarounds);
  if (key == keys::madeWith)
    return readVersions(value, settings.origin);
  return fail("unknown setting");
}

/// Comes before the other settings, which a newer format may have changed.
static llvm::Error checkVersion(ModuleOp module, StringRef name) {
  std::string key = (keys::prefix + keys::version).str();
  Attribute value = module->getAttr(key);
  if (!value)
    return formatError("{0}: the module has no '{1}', which a case needs", name,
                       key);
  int64_t version = getInteger(value).value_or(0);
  if (version < 1)
    return formatError("{0}: '{1}': expected a positive integer, found {2}",
                       name, key, value);
  if (version > caseFormatVersion)
    return formatError("{0}: the case has format version {1}, and this "
                       "tilefuzz reads up to {2}; use a newer tilefuzz",
                       name, version, caseFormatVersion);
  return llvm::Error::success();
}

bool tilefuzz::isFeatureList(StringRef text) {
  static const llvm::Regex list(
      "^([-+][A-Za-z0-9._-]+(,[-+][A-Za-z0-9._-]+)*)?$");
  return list.match(text);
}

bool tilefuzz::isSavedCase(ModuleOp module) {
  return llvm::any_of(module->getAttrs(), [](NamedAttribute attribute) {
    return attribute.getName().strref().starts_with(keys::prefix);
  });
}

llvm::Expected<Case> tilefuzz::unpackCase(OwningOpRef<ModuleOp> module,
                                          StringRef name) {
  if (llvm::Error error = checkVersion(*module, name))
    return error;
  Case theCase;
  SettingsReader reader(*module);
  SmallVector<NamedAttribute> others;
  for (NamedAttribute attribute : (*module)->getDiscardableAttrs()) {
    StringRef key = attribute.getName();
    if (!key.consume_front(keys::prefix))
      others.push_back(attribute);
    else if (!reader.readSetting(key, attribute.getValue(), theCase))
      return formatError("{0}: '{1}{2}': {3}", name, keys::prefix, key,
                         reader.problem);
  }
  if (!(*module)->hasAttr((keys::prefix + keys::effort).str()))
    theCase.effort = getImpliedEffort(theCase.origin);
  (*module)->setDiscardableAttrs(others);
  for (Operation *script : reader.scripts)
    script->erase();

  auto entry = module->lookupSymbol<func::FuncOp>(theCase.entry);
  if (!entry || entry.isExternal())
    return formatError("{0}: the entry @{1} is not a function with a body",
                       name, theCase.entry);
  theCase.program = std::move(module);
  return theCase;
}

llvm::Expected<Case> tilefuzz::parseCase(StringRef text, MLIRContext &context,
                                         StringRef name) {
  auto module = parseModule(text, context, name);
  if (!module)
    return module.takeError();
  return unpackCase(std::move(*module), name);
}
