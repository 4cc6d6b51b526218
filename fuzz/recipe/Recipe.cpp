// A token is
//   tfVERSION.GENERATORS.PROFILE.TARGET[.xOVERRIDES].SEED.INDEX[.wIDS].CHECKSUM
// with '+' between the items of a list. OVERRIDES is JSON in base64, with the
// focus, and IDS are the known issues that were worked around.

#include "fuzz/recipe/Recipe.h"

#include "fuzz/identity/Released.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Nesting.h"
#include "oracle/support/CpuAlarm.h"
#include "oracle/support/Text.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace tilefuzz;

/// In the order of the enumerators.
static constexpr std::array<StringLiteral, 2> targetNames{"sme", "host"};

template <typename Enum>
static Expected<Enum> parseName(StringRef name, ArrayRef<StringLiteral> names,
                                StringRef what) {
  const auto *found = find(names, name);
  if (found == names.end())
    return createStringError("unknown " + what + " '" + name +
                             "'; choose from " + join(names, ", "));
  return static_cast<Enum>(found - names.begin());
}

Expected<std::vector<Generator>> tilefuzz::parseGenerators(StringRef names) {
  std::set<Generator> generators;
  for (StringRef name : split(names, names.contains('+') ? '+' : ',')) {
    Expected<Generator> generator =
        parseName<Generator>(name, generatorNames, "generator");
    if (!generator)
      return generator.takeError();
    generators.insert(*generator);
  }
  if (generators.empty())
    return createStringError("no generator is named");
  return std::vector(generators.begin(), generators.end());
}

Expected<Profile> tilefuzz::parseProfile(StringRef name) {
  return parseName<Profile>(name, profileNames, "profile");
}

namespace tilefuzz {

static json::Value toJSON(const Step &step) {
  return json::Object{{step.kind == Step::Kind::Script ? "s" : "p", step.text}};
}

static bool fromJSON(const json::Value &value, Step &step, json::Path path) {
  json::ObjectMapper mapper(value, path);
  if (mapper && value.getAsObject()->get("s"))
    step.kind = Step::Kind::Script;
  return mapper && mapper.mapOptional("s", step.text) &&
         mapper.mapOptional("p", step.text);
}

static json::Value toJSON(const Splice &splice) {
  return json::Object{
      {"at", splice.pass}, {"re", splice.replaces}, {"do", splice.steps}};
}

static bool fromJSON(const json::Value &value, Splice &splice,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("at", splice.pass) &&
         mapper.map("re", splice.replaces) && mapper.map("do", splice.steps);
}

} // namespace tilefuzz

/// The target is left out: it has a field of its own.
static std::string encodeOverrides(const Overrides &overrides,
                                   const std::vector<std::string> &focus) {
  json::Object object;
  auto put = [&](StringRef key, bool present, json::Value value) {
    if (present)
      object[key] = std::move(value);
  };
  put("do", overrides.schedule.has_value(), overrides.schedule);
  put("at", !overrides.splices.empty(), overrides.splices);
  put("svl", !overrides.svl.empty(), overrides.svl);
  put("vl", !overrides.vl.empty(), overrides.vl);
  put("O", overrides.optLevel.has_value(), overrides.optLevel);
  put("cpu", overrides.cpu.has_value(), overrides.cpu);
  put("attr", overrides.features.has_value(), overrides.features);
  put("opt", overrides.llvmPasses.has_value(), overrides.llvmPasses);
  put("rtol", overrides.rtol.has_value(), overrides.rtol);
  put("atol", overrides.atol.has_value(), overrides.atol);
  put("on", !focus.empty(), focus);
  if (object.empty())
    return "";
  std::string text =
      encodeBase64(formatv("{0}", json::Value(std::move(object))).str());
  llvm::replace(text, '/', '_');
  return ".x" + StringRef(text).rtrim('=').str();
}

static bool decodeOverrides(std::string text, Recipe &recipe) {
  Overrides &overrides = recipe.overrides;
  llvm::replace(text, '_', '/');
  text.resize(alignTo(text.size(), 4), '=');
  std::vector<char> bytes;
  if (errorToBool(decodeBase64(text, bytes)) ||
      isNestedTooDeeply({bytes.data(), bytes.size()}))
    return false;
  std::optional<json::Value> value =
      expectedToOptional(json::parse(StringRef(bytes.data(), bytes.size())));
  if (!value)
    return false;
  json::Path::Root root;
  json::ObjectMapper mapper(*value, root);
  return mapper && mapper.map("do", overrides.schedule) &&
         mapper.mapOptional("at", overrides.splices) &&
         mapper.mapOptional("svl", overrides.svl) &&
         mapper.mapOptional("vl", overrides.vl) &&
         mapper.map("O", overrides.optLevel) &&
         mapper.map("cpu", overrides.cpu) &&
         mapper.map("attr", overrides.features) &&
         mapper.map("opt", overrides.llvmPasses) &&
         mapper.map("rtol", overrides.rtol) &&
         mapper.map("atol", overrides.atol) &&
         mapper.mapOptional("on", recipe.generator.focus);
}

Case Recipe::makeCase(mlir::MLIRContext &context, Choices &choices) const {
  // A case takes milliseconds to make.
  CpuAlarm alarm(/*seconds=*/20);
  Case theCase = generateCase(context, choices, generator);
  overrides.applyTo(theCase);
  for (const KnownIssue &issue : workarounds)
    if (issue.workaround.since <= generator.version)
      issue.workAround(theCase);
  return theCase;
}

std::string Recipe::getName() const {
  std::vector<Generator> generators = generator.getGenerators();
  auto names = map_range(generators, [](Generator each) -> StringRef {
    return generatorNames[static_cast<size_t>(each)];
  });
  return formatv("tf{0}.{1:$[+]}.{2}.{3}{4}", generator.version, names,
                 profileNames[static_cast<size_t>(generator.profile)],
                 targetNames[static_cast<size_t>(generator.target)],
                 encodeOverrides(overrides, generator.focus));
}

Replay Replay::forCampaign(Recipe recipe, uint64_t seed, uint64_t index) {
  // The stream is apart from the case's own, which workarounds do not shift.
  if (Choices::fromSeed(~seed, index).chance(5))
    recipe.workarounds.clear();
  return {std::move(recipe), seed, index};
}

Case Replay::makeCase(mlir::MLIRContext &context, Choices &choices) const {
  Case theCase = recipe.makeCase(context, choices);
  std::string token = formatv("{0}.{1}.{2}", recipe.getName(), seed, index);
  if (!theCase.origin.workarounds.empty())
    token += ".w" + join(theCase.origin.workarounds, "+");
  // Version 3 had no such setting, so the checksum leaves it out.
  Effort effort = std::exchange(theCase.effort, CaseSettings().effort);
  theCase.origin.token = token + "." + getShortHash(printCase(theCase));
  theCase.effort = effort;
  return theCase;
}

std::optional<unsigned> tilefuzz::findGeneratorVersion(StringRef name) {
  unsigned version = 0;
  if (!name.consume_front("tf") || name.consumeInteger(10, version) ||
      version < oldestGeneratorVersion || version > newestGeneratorVersion)
    return std::nullopt;
  return version;
}

bool tilefuzz::looksLikeToken(StringRef word) {
  static const Regex start("^tf[0-9]+\\.[^/]*$");
  return start.match(word);
}

static Error parseFields(ArrayRef<StringRef> fields, const KnownIssues &known,
                         Replay &replay) {
  GeneratorOptions &options = replay.recipe.generator;
  if (Error error = parseGenerators(fields[1]).moveInto(options.generators))
    return error;
  if (Error error = parseProfile(fields[2]).moveInto(options.profile))
    return error;
  if (Error error = parseName<Target>(fields[3], targetNames, "target")
                        .moveInto(options.target))
    return error;
  if (fields[6].getAsInteger(10, replay.seed) ||
      fields[7].getAsInteger(10, replay.index) ||
      (!fields[5].empty() && !decodeOverrides(fields[5].str(), replay.recipe)))
    return createStringError("the replay token is damaged");
  if (fields[9].empty())
    return Error::success();
  for (StringRef id : split(fields[9], '+')) {
    const KnownIssue *issue = findKnownIssue(known, id);
    if (!issue)
      return createStringError(
          "the case has the workaround of the known issue '" + id +
          "'; give the list that has this id with --known");
    replay.recipe.workarounds.push_back(*issue);
  }
  return Error::success();
}

Expected<Replay> tilefuzz::parseToken(StringRef token, const KnownIssues &known,
                                      mlir::MLIRContext &context) {
  auto refuse = [](const Twine &reason) {
    return createStringError(reason + "; replay the saved file, "
                                      "findings/ID/case.mlir, instead");
  };
  std::optional<unsigned> version = findGeneratorVersion(token);
  if (!version)
    return refuse(formatv("the replay token is of generator version {0}, and "
                          "this tilefuzz has versions {1} to {2}",
                          token.drop_front(2).take_while(isDigit),
                          oldestGeneratorVersion, newestGeneratorVersion));
  static const Regex syntax(
      "^tf[0-9]+\\.([^.]+)\\.([^.]+)\\.([^.]+)(\\.x([^.]+))?"
      "\\.([0-9]+)\\.([0-9]+)(\\.w([^.]+))?\\.[0-9a-f]{8}$");
  SmallVector<StringRef> fields;
  if (!syntax.match(token, &fields))
    return refuse("the replay token is damaged or cut short");
  // A list may give a shipped id another workaround. The checksum decides.
  const KnownIssues &shipped = getShippedWorkarounds();
  for (auto [first, second] :
       {std::pair(&shipped, &known), {&known, &shipped}}) {
    KnownIssues issues = *first;
    append_range(issues, *second);
    Replay replay{{{.version = *version}}};
    if (Error error = parseFields(fields, issues, replay))
      return refuse(toString(std::move(error)));
    if (replay.makeCase(context).origin.token == token)
      return replay;
  }
  return refuse("the replay token does not give the case that it was made "
                "for: it is damaged, or of another build of tilefuzz");
}

std::string tilefuzz::getReplayCommand(ArrayRef<std::string> flags,
                                       StringRef what) {
  std::vector<std::string> words{"tilefuzz", "repro"};
  append_range(words, flags);
  words.push_back(what.str());
  return joinForShell(words);
}
