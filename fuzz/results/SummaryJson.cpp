// summary.json. docs/campaign-folder.md describes each key.

#include "fuzz/results/BlameJson.h"
#include "fuzz/results/Summary.h"
#include "oracle/case/Nesting.h"
#include "oracle/data/Limits.h"
#include "oracle/support/Files.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilefuzz {

static constexpr unsigned summaryFormat = 1;

template <typename T>
static bool mapSet(json::ObjectMapper &mapper, StringLiteral key,
                   std::set<T> &set) {
  std::vector<T> items;
  bool mapped = mapper.map(key, items);
  set.insert(items.begin(), items.end());
  return mapped;
}

static json::Value toJSON(const Shard &shard) {
  return json::Object{{"index", shard.index}, {"count", shard.count}};
}

static bool fromJSON(const json::Value &value, Shard &shard, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("index", shard.index) &&
         mapper.map("count", shard.count) && shard.index < shard.count;
}

static json::Value toJSON(const Part &part) {
  return json::Object{{"seed", part.identity.seed},
                      {"recipe", part.identity.recipe},
                      {"compiler", part.identity.compiler},
                      {"shard", part.shard},
                      {"planned_cases", part.plannedCases},
                      {"cases", part.cases},
                      {"seconds", part.seconds},
                      {"complete", part.complete}};
}

static bool fromJSON(const json::Value &value, Part &part, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("seed", part.identity.seed) &&
         mapper.map("recipe", part.identity.recipe) &&
         mapper.map("compiler", part.identity.compiler) &&
         mapper.map("shard", part.shard) &&
         mapper.map("planned_cases", part.plannedCases) &&
         mapper.map("cases", part.cases) &&
         mapper.map("seconds", part.seconds) &&
         mapper.map("complete", part.complete);
}

/// The elements are given as the lengths of runs, right and wrong in turn.
static json::Value toJSON(const Difference &difference) {
  std::vector<uint64_t> runs{0};
  for (bool wrong : difference.wrong) {
    if (wrong != (runs.size() % 2 == 0))
      runs.push_back(0);
    ++runs.back();
  }
  return json::Object{{"output", difference.output},
                      {"shape", difference.shape},
                      {"runs", runs}};
}

static bool fromJSON(const json::Value &value, Difference &difference,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  std::vector<uint64_t> runs;
  if (!mapper || !mapper.map("output", difference.output) ||
      !mapper.map("shape", difference.shape) || !mapper.map("runs", runs))
    return false;
  uint64_t elements = 1;
  for (int64_t size : difference.shape)
    elements = SaturatingMultiply<uint64_t>(elements, size);
  for (auto [index, run] : enumerate(runs)) {
    if (elements > limits::arrayElements ||
        run > elements - difference.wrong.size())
      return false;
    difference.wrong.insert(difference.wrong.end(), run, index % 2 == 1);
  }
  return difference.wrong.size() == elements;
}

static json::Value toJSON(OnBaseline outcome) { return getName(outcome); }

static bool fromJSON(const json::Value &value, OnBaseline &outcome,
                     json::Path path) {
  const auto *found = find(baselineNames, value.getAsString().value_or(""));
  outcome = static_cast<OnBaseline>(found - baselineNames.begin());
  if (found == baselineNames.end())
    path.report("expected fails, passes or cannot-run");
  return found != baselineNames.end();
}

static json::Value toJSON(const Finding &finding) {
  const Example &example = finding.example;
  return json::Object{{"id", finding.id},
                      {"verdict", getName(finding.verdict)},
                      {"signature", finding.getSignature()},
                      {"bucket", finding.bucket},
                      {"traits", json::Array(finding.traits)},
                      {"blame", finding.blame},
                      {"known", finding.known},
                      {"baseline", finding.baseline},
                      {"defect", finding.defect.id},
                      {"needs_traits", finding.defect.needsTraits},
                      {"entry", finding.defect.entry},
                      {"diff", example.explanation.diff},
                      {"inputs", example.explanation.inputs},
                      {"count", finding.count},
                      {"first_index", finding.firstIndex},
                      {"first_seconds", finding.firstSeconds},
                      {"replay", example.replay},
                      {"replay_command", example.replayCommand},
                      {"message", example.message},
                      {"size", example.size},
                      {"reduced", example.reduced},
                      {"flaky", example.flaky},
                      {"difference", example.difference}};
}

/// An id is used as the name of a folder.
static bool isPlainName(StringRef id) {
  return !id.empty() && all_of(id, [](char character) {
    return isAlnum(character) || character == '-' || character == '_';
  });
}

static bool fromJSON(const json::Value &value, Finding &finding,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  Example &example = finding.example;
  std::string verdict;
  if (!mapper || !mapper.map("verdict", verdict) ||
      !mapper.map("id", finding.id))
    return false;
  if (!parseVerdict(verdict) || !isPlainName(finding.id)) {
    path.report("a finding has a bad verdict or id");
    return false;
  }
  finding.verdict = *parseVerdict(verdict);
  return mapper.map("bucket", finding.bucket) &&
         mapSet(mapper, "traits", finding.traits) &&
         mapper.map("blame", finding.blame) &&
         mapper.map("known", finding.known) &&
         mapper.mapOptional("baseline", finding.baseline) &&
         mapper.mapOptional("defect", finding.defect.id) &&
         mapper.mapOptional("needs_traits", finding.defect.needsTraits) &&
         mapper.mapOptional("entry", finding.defect.entry) &&
         mapper.mapOptional("diff", example.explanation.diff) &&
         mapper.mapOptional("inputs", example.explanation.inputs) &&
         mapper.map("count", finding.count) &&
         mapper.map("first_index", finding.firstIndex) &&
         mapper.map("first_seconds", finding.firstSeconds) &&
         mapper.map("replay", example.replay) &&
         mapper.map("replay_command", example.replayCommand) &&
         mapper.map("message", example.message) &&
         mapper.map("size", example.size) &&
         mapper.map("reduced", example.reduced) &&
         mapper.map("flaky", example.flaky) &&
         mapper.map("difference", example.difference);
}

static json::Value toJSON(const OwnFault &fault) {
  return json::Object{
      {"index", fault.index}, {"message", fault.message}, {"file", fault.file}};
}

static bool fromJSON(const json::Value &value, OwnFault &fault,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("index", fault.index) &&
         mapper.map("message", fault.message) && mapper.map("file", fault.file);
}

static json::Value toJSON(const PatternUse &use) {
  return json::Object{
      {"tried", use.tried}, {"applied", use.applied}, {"root", use.root}};
}

static bool fromJSON(const json::Value &value, PatternUse &use,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("tried", use.tried) &&
         mapper.map("applied", use.applied) && mapper.map("root", use.root);
}

static json::Value toJSON(const SeedRecord &seed) {
  return json::Object{{"name", seed.name},
                      {"problem", seed.problem},
                      {"cases", seed.cases},
                      {"changed", seed.changed}};
}

static bool fromJSON(const json::Value &value, SeedRecord &seed,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("name", seed.name) &&
         mapper.map("problem", seed.problem) &&
         mapper.map("cases", seed.cases) && mapper.map("changed", seed.changed);
}

template <typename T>
static json::Value toValue(const T &field) {
  return field;
}

template <typename T>
static json::Value toValue(const std::map<std::string, T> &field) {
  json::Object object;
  for (const auto &[key, value] : field)
    object[key] = value;
  return object;
}

static json::Value toJSON(const Suite &suite) {
  return json::Object{{"functions", suite.functions.size()},
                      {"checked", suite.countChecked()},
                      {"verdicts", toValue(suite.functions)},
                      {"unread", toValue(suite.unread)}};
}

static bool fromJSON(const json::Value &value, Suite &suite, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.map("verdicts", suite.functions) &&
         mapper.map("unread", suite.unread);
}

/// Calls `visit` with the key and the field of each entry that needs no
/// conversion.
template <typename SummaryType, typename Visitor>
static void visitPlainFields(SummaryType &summary, Visitor visit) {
  visit("cases", summary.cases);
  visit("seconds", summary.seconds);
  visit("verdicts", summary.verdicts);
  visit("fired", summary.fired);
  visit("findings", summary.findings);
  visit("reasons", summary.reasons);
  visit("changed", summary.changed);
  visit("ops", summary.ops);
  visit("element_types", summary.elementTypes);
  visit("instructions", summary.instructions);
  visit("svl", summary.svl);
  visit("vl", summary.vl);
  visit("cpu_seconds", summary.cpuSeconds);
  visit("versions", summary.versions);
  visit("seed", summary.identity.seed);
  visit("recipe", summary.identity.recipe);
  visit("compiler", summary.identity.compiler);
  visit("shards", summary.shards);
  visit("planned_cases", summary.plannedCases);
  visit("complete", summary.complete);
  visit("merged", summary.merged);
  visit("parts", summary.parts);
  visit("done_below", summary.done.below);
}

/// The same, for the entries that release 0.1.0 did not write.
template <typename SummaryType, typename Visitor>
static void visitLaterFields(SummaryType &summary, Visitor visit) {
  visit("depths", summary.depths);
  visit("patterns", summary.patterns);
  visit("seeds", summary.seeds);
  visit("own_faults", summary.ownFaults);
  visit("unfinished", summary.unfinished);
  visit("suite", summary.suite);
  visit("exercised", summary.usedTheirCompiler);
  visit("redrawn", summary.redrawn);
}

static bool fromJSON(const json::Value &value, Summary &summary,
                     json::Path path) {
  json::ObjectMapper mapper(value, path);
  unsigned format = 0;
  if (!mapper || !mapper.map("format", format))
    return false;
  if (format != summaryFormat) {
    path.report("it was written by a newer tilefuzz");
    return false;
  }
  bool mapped = true;
  visitPlainFields(summary, [&](StringLiteral key, auto &field) {
    mapped = mapped && mapper.map(key, field);
  });
  visitLaterFields(summary, [&](StringLiteral key, auto &field) {
    mapped = mapped && mapper.mapOptional(key, field);
  });
  summary.depths.try_emplace("interpreted", 0);
  summary.depths.try_emplace("run",
                             summary.cases - summary.depths["interpreted"]);
  if (mapped &&
      (summary.merged ? summary.parts.empty() : summary.shards.size() != 1)) {
    path.report("it does not say which shards it covers");
    return false;
  }
  return mapped && mapSet(mapper, "done_beyond", summary.done.beyond);
}

} // namespace tilefuzz

std::string tilefuzz::printSummary(const Summary &summary) {
  std::string text;
  raw_string_ostream stream(text);
  json::OStream json(stream, /*IndentSize=*/2);
  json.object([&] {
    json.attribute("format", summaryFormat);
    auto print = [&](StringLiteral key, const auto &field) {
      json.attribute(key, toValue(field));
    };
    visitPlainFields(summary, print);
    visitLaterFields(summary, print);
    json.attribute("done_beyond", json::Array(summary.done.beyond));
  });
  return text + "\n";
}

Expected<tilefuzz::Summary> tilefuzz::readSummary(StringRef folder) {
  std::string path = (folder + "/summary.json").str();
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  Expected<Summary> summary = isNestedTooDeeply(*text)
                                  ? createStringError("it is nested too deeply")
                                  : json::parse<Summary>(*text, "summary");
  if (!summary)
    return createStringError("'" + path + "' is not a campaign's summary: " +
                             toString(summary.takeError()));
  return summary;
}
