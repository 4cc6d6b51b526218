#include "fuzz/cli/CaseFlags.h"

#include "fuzz/export/LitTest.h"
#include "fuzz/recipe/Artifact.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/case/Pipelines.h"
#include "oracle/inputs/DataSets.h"
#include "oracle/support/Files.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace tilefuzz;

Error LoadedCases::allowTool(const std::string &name) {
  if (name.empty() || StringRef(name).contains('/'))
    return createStringError(
        "'" + name +
        "' is not the name of a program on PATH; for a path, use --opt");
  return useOpt(name, allowedTools[name] = setup.oracle.tools,
                setup.oracle.timeout);
}

Setup LoadedCases::getSetupFor(const std::string &tool) const {
  Setup changed = setup;
  if (auto allowed = allowedTools.find(tool); allowed != allowedTools.end()) {
    changed.oracle.tools.opt = allowed->second.opt;
    changed.oracle.tools.versions["opt"] = allowed->second.versions.at("opt");
    std::erase_if(changed.replayFlags,
                  [](StringRef flag) { return flag.starts_with("--opt="); });
    changed.replayFlags.push_back("--opt=" + tool);
  }
  return changed;
}

CaseFlags::CaseFlags(CommandLine &line)
    : inputs("input", line.sub(), cl::value_desc("N=V,V,..."),
             cl::desc("The values of argument N, from 0: row-major, and "
                      "repeated to fill it")),
      shapes("shape", line.sub(), cl::value_desc("N=7x5"),
             cl::desc("The shape of argument N")),
      entry("entry", line.sub(), cl::value_desc("NAME"),
            cl::desc("Take only this function")),
      setupFlags(line) {}

static std::optional<Number> parseNumber(StringRef text) {
  text.consume_front("+");
  if (text == "true" || text == "false")
    return int64_t{text == "true"};
  // No integer type tells it from 0, and every float type does.
  if (text.starts_with("-0") && text.drop_front().ltrim('0').empty())
    return -0.0;
  unsigned radix = text.contains_insensitive("0x") ? 0 : 10;
  if (int64_t integer = 0; !text.getAsInteger(radix, integer))
    return integer;
  if (uint64_t bits = 0; !text.getAsInteger(radix, bits))
    return static_cast<int64_t>(bits);
  if (double real = 0; !text.empty() && to_float(text, real))
    return real;
  return std::nullopt;
}

/// Parses each "N=ITEMS" of `flag` into numbers, by argument.
static Expected<std::map<unsigned, std::vector<Number>>>
parseLists(const cl::list<std::string> &flag, char separator) {
  std::map<unsigned, std::vector<Number>> lists;
  for (StringRef text : flag) {
    auto refuse = [&](const Twine &reason) {
      return createStringError("--" + flag.ArgStr + " " + text + ": " + reason);
    };
    auto [argument, items] = text.split('=');
    unsigned number = 0;
    if (argument.getAsInteger(10, number) || items.empty())
      return refuse("expected " + flag.ValueStr);
    if (lists.contains(number))
      return refuse("argument " + argument + " is given twice");
    for (StringRef item : split(items, separator)) {
      std::optional<Number> value = parseNumber(item.trim());
      if (!value)
        return refuse("'" + item + "' is not a number");
      lists[number].push_back(*value);
    }
  }
  return lists;
}

Expected<Inputs> CaseFlags::parseInputs() const {
  Inputs given;
  auto values = parseLists(inputs, ',');
  if (!values)
    return values.takeError();
  for (auto &[number, list] : *values)
    given[number].values = std::move(list);
  auto sizes = parseLists(shapes, 'x');
  if (!sizes)
    return sizes.takeError();
  for (const auto &[number, list] : *sizes) {
    std::vector<int64_t> &shape = given[number].shape.emplace();
    for (const Number &size : list) {
      if (!std::holds_alternative<int64_t>(size) || toDouble(size) < 0)
        return createStringError("--shape: the sizes of argument " +
                                 Twine(number) +
                                 " must be whole and not negative");
      shape.push_back(std::get<int64_t>(size));
    }
  }
  return given;
}

static Expected<UserFile> readCases(const std::string &source,
                                    const ReadOptions &options,
                                    LoadedCases &loaded) {
  if (sys::fs::exists(source + "/case.mlir"))
    return readUserFile(source + "/case.mlir", *loaded.context);
  if (isExportedTest(source))
    return readExportedTest(source, *loaded.context);
  if (sys::fs::exists(source) || !looksLikeToken(source))
    return readUserFile(source, *loaded.context, options);
  Expected<Replay> replay =
      parseToken(source, loaded.setup.workarounds, *loaded.context);
  if (!replay)
    return replay.takeError();
  UserFile file;
  file.cases.push_back({replay->makeCase(*loaded.context)});
  return file;
}

static std::optional<Derivation> findDerivation(const Case &theCase,
                                                LoadedCases &loaded) {
  if (!looksLikeToken(theCase.origin.token))
    return std::nullopt;
  std::optional<Replay> replay = expectedToOptional(parseToken(
      theCase.origin.token, loaded.setup.workarounds, *loaded.context));
  if (!replay)
    return std::nullopt;
  Choices choices = replay->getChoices();
  Case generated = replay->makeCase(*loaded.context, choices);
  generated.origin = theCase.origin;
  if (printCase(generated) != printCase(theCase))
    return std::nullopt;
  return Derivation{replay->recipe, choices.getMade()};
}

/// Says why `given` does not fit, if it does not.
static std::optional<std::string> applyInputs(const Inputs &given,
                                              Case &theCase) {
  for (const auto &[number, input] : given) {
    if (input.shape)
      theCase.inputs[number].shape = input.shape;
    if (!input.values.empty())
      theCase.inputs[number].values = input.values;
  }
  auto function =
      theCase.program->lookupSymbol<mlir::func::FuncOp>(theCase.entry);
  if (Error error = validateInputs(function, theCase.inputs))
    return toString(std::move(error));
  return std::nullopt;
}

/// The contents of `source`, if it is a file that is not meant as MLIR.
static std::optional<std::string> readArtifact(const std::string &source) {
  constexpr uint64_t mostBytes = 1 << 20;
  sys::fs::file_status status;
  if (sys::fs::status(source, status) || !sys::fs::is_regular_file(status) ||
      status.getSize() > mostBytes)
    return std::nullopt;
  std::optional<std::string> bytes = expectedToOptional(readFile(source));
  return bytes && !looksLikeMlir(source, *bytes) ? bytes : std::nullopt;
}

Error CaseFlags::loadArtifact(const std::string &source, StringRef bytes,
                              LoadedCases &loaded) const {
  Expected<Recipe> recipe = recipeFlags->resolve(loaded.setup);
  if (!recipe)
    return recipe.takeError();
  report("note", source + " is taken as a libFuzzer input, which needs the "
                          "flags of the run that made it");
  Expected<Artifact> artifact = Artifact::read(*recipe, bytes);
  if (!artifact)
    return createStringError(source + ": " + toString(artifact.takeError()));
  Case theCase = artifact->makeCase(*loaded.context);
  if (std::optional<std::string> misfit = applyInputs(loaded.given, theCase))
    return createStringError(source + ": " + *misfit);
  loaded.cases.push_back({source, std::move(theCase)});
  return Error::success();
}

/// Nests the passes that only the user's mlir-opt knows. Says why the schedule
/// cannot run, if it cannot.
static std::optional<std::string> resolveRunLine(UserCase &theCase,
                                                 LoadedCases &loaded) {
  const TestPlace &place = theCase.place;
  std::string line = "RUN line " + std::to_string(place.runLine) + " ";
  if (!place.obstacle.empty())
    return line + place.obstacle;
  if (place.foreignPasses.empty())
    return std::nullopt;
  Setup setup = loaded.getSetupFor(place.tool);
  const std::string &program = setup.oracle.tools.opt.path;
  std::string passes = join(place.foreignPasses, ", ");
  if (program.empty())
    return line + "needs --opt or --allow-tool " + place.tool + ", for " +
           passes;
  // Each answer takes a run of the program.
  static std::map<std::pair<std::string, std::string>, Step> resolved;
  Schedule steps = cantFail(splitSteps(*theCase.schedule));
  std::vector<std::string> complaints;
  for (Step &step : steps) {
    if (!is_contained(place.foreignPasses, getStepName(step)) &&
        !is_contained(place.foreignPasses, step.text))
      continue;
    auto [answer, isNew] = resolved.try_emplace({program, step.text});
    if (isNew)
      consumeError(
          resolvePass(step, setup, *loaded.context).moveInto(answer->second));
    if (answer->second.text.empty())
      complaints.push_back(step.text);
    step = answer->second;
  }
  if (!complaints.empty())
    return line + "has passes that " + program +
           " does not take: " + join(complaints, ", ");
  theCase.schedule = std::move(steps);
  return std::nullopt;
}

LoadedFile CaseFlags::adopt(const std::string &source, UserFile file,
                            LoadedCases &loaded) const {
  LoadedFile result;
  for (UserCase &theCase : std::exchange(file.cases, {})) {
    if (!is_contained(result.names, theCase.entry))
      result.names.push_back(theCase.entry);
    if (entry.getNumOccurrences() &&
        theCase.entry != StringRef(entry).ltrim('@'))
      continue;
    std::optional<std::string> obstacle = resolveRunLine(theCase, loaded);
    LoadedCase &each = result.cases.emplace_back();
    each.source = source;
    each.place = theCase.place;
    each.place.obstacle = obstacle.value_or("");
    each.theCase = std::move(theCase);
    if (loaded.setup.overrides.schedule)
      each.place = {each.place.line};
    loaded.setup.overrides.applyTo(each.theCase);
    each.misfit = obstacle ? obstacle : applyInputs(loaded.given, each.theCase);
    each.derivation = findDerivation(each.theCase, loaded);
  }
  result.rest = std::move(file);
  return result;
}

Error CaseFlags::loadSource(const std::string &source,
                            LoadedCases &loaded) const {
  if (recipeFlags)
    if (std::optional<std::string> bytes = readArtifact(source))
      return loadArtifact(source, *bytes, loaded);
  Expected<UserFile> read =
      readCases(source, getReadOptions(loaded.setup), loaded);
  if (!read)
    return read.takeError();
  auto [cases, file, names] = adopt(source, std::move(*read), loaded);
  for (const std::string &error : file.errors)
    report("error", error);
  loaded.incomplete |= !file.errors.empty();
  if (!loaded.setup.overrides.schedule)
    for (const std::string &note : file.notes)
      report("note", note);

  if (cases.empty() && !names.empty())
    return createStringError(source + ": there is no function '" + entry +
                             "'; there are " + join(names, ", "));
  if (!cases.empty() && all_of(cases, [](const LoadedCase &each) {
        return each.misfit && each.place.obstacle.empty();
      }))
    return createStringError(source + ": " + *cases.front().misfit);
  std::ranges::move(cases, std::back_inserter(loaded.cases));
  return Error::success();
}

Expected<LoadedCases> CaseFlags::begin() {
  LoadedCases loaded;
  if (Error error = parseInputs().moveInto(loaded.given))
    return error;
  if (Error error = setupFlags.resolve().moveInto(loaded.setup))
    return error;
  loaded.context = createContext();
  return loaded;
}

Error CaseFlags::add(ArrayRef<std::string> sources, bool isAlone,
                     LoadedCases &loaded) const {
  for (const std::string &source : sources) {
    if (Error error = loadSource(source, loaded)) {
      if (isAlone)
        return error;
      report("error", toString(std::move(error)));
      loaded.incomplete = true;
    }
  }
  return Error::success();
}

Error CaseFlags::prepareToRun(LoadedCases &loaded) const {
  std::set<Target> targets;
  for (const LoadedCase &each : loaded.cases)
    targets.insert(each.theCase.machine.target);
  if (targets.empty())
    targets = {loaded.setup.overrides.target.value_or(Target::Sme)};
  for (Target target : targets)
    if (Error error =
            setupFlags.prepareToRun(loaded.setup.oracle.tools, target))
      return error;
  return Error::success();
}

Expected<LoadedCases> CaseFlags::load(ArrayRef<std::string> sources) {
  Expected<LoadedCases> loaded = begin();
  if (!loaded)
    return loaded;
  if (Error error = add(sources, sources.size() == 1, *loaded))
    return error;
  if (loaded->cases.empty())
    return createStringError("there is no function to check");
  if (Error error = prepareToRun(*loaded))
    return error;
  return loaded;
}

std::string CaseFlags::describe() const {
  return join_items(";", join(inputs, " "), join(shapes, " "),
                    entry.getValue());
}
