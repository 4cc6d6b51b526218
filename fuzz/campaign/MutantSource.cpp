#include "fuzz/campaign/MutantSource.h"

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Source.h"
#include "oracle/support/Text.h"
#include "oracle/support/Wire.h"

#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr unsigned mutantsPerTurn = 6;
static constexpr unsigned mostBarrenTurns = 50;
static constexpr unsigned percentFromRoot = 45;
/// What a mutant costs its family beyond the turn: for the time of its triage,
/// or because the passes had no use for it.
static constexpr unsigned findingCost = 8;
static constexpr unsigned idleCost = 2;

namespace {
struct JudgedReply {
  std::vector<Hit> hits;
  /// Set if the seed was too large, and this was judged in its place.
  std::optional<std::string> shrunk;
};
} // namespace

MutantSource::MutantSource(const CampaignOptions &options, unsigned workers,
                           std::vector<Seed> given, const Folder &folder)
    : options(options), workers(workers), seeds(std::move(given)),
      folder(folder), indices(options), families(seeds.size()),
      corpus(folder.getPath() + "/corpus", seeds.size()) {}

void MutantSource::giveUp(size_t seed, const std::string &problem) {
  families[seed].root.reset();
  summary->seeds[seed].problem = toOneLine(problem);
  errs() << "tilefuzz: warning: the seed " << seeds[seed].name
         << " cannot be used: " << summary->seeds[seed].problem << "\n";
}

void MutantSource::start(Ledger &ledger) {
  summary = &ledger.getSummary();
  indices.start(*summary);
  summary->changed = summary->changed.value_or(0);
  summary->seeds.resize(seeds.size());
  randomState = xxh3_64bits(
      formatv("{0} {1} {2}", options.seed, options.shard.index, summary->cases)
          .str());
  // Each shard starts elsewhere, in case it has no time for all the seeds.
  size_t first = seeds.size() * options.shard.index / options.shard.count;
  for (size_t step = 0; step < seeds.size(); ++step) {
    size_t number = (first + step) % seeds.size();
    SeedRecord &record = summary->seeds[number];
    record.name = seeds[number].name;
    if (!seeds[number].problem.empty() || record.problem)
      giveUp(number, record.problem.value_or(seeds[number].problem));
    else if (record.cases == 0)
      queue.push_back({number, {seeds[number].text}, /*isSeed=*/true});
    else
      families[number] = {MutantText{seeds[number].text}, record.cases};
    for (const MutantText &kept : corpus.getKept(number))
      seen.insert(xxh3_64bits(kept.text) >> 1);
  }
  std::vector<uint64_t> unfinished = ledger.getUnfinished();
  for (const Finding &finding : summary->findings)
    if (std::optional<std::string> text = expectedToOptional(
            readFile(folder.getFindingPath(finding.id) + "/case.mlir"));
        text && is_contained(unfinished, finding.firstIndex))
      revisits.push_back(
          {finding.firstIndex, wire::encode(Candidate{seeds.size(), {*text}})});
}

std::optional<Job> MutantSource::makeMutationJob() {
  SmallVector<size_t> usable;
  for (auto [number, family] : enumerate(families))
    if (family.root)
      usable.push_back(number);
  if (usable.empty())
    return std::nullopt;
  size_t seed = *std::ranges::min_element(
      usable, {}, [&](size_t number) { return families[number].cost; });
  families[seed].cost += mutantsPerTurn;
  MutationRequest request{.seed = nextRandom(randomState),
                          .count = mutantsPerTurn};
  Choices choices = Choices::fromSeed(request.seed, 2);
  auto pickIndex = [&](size_t size) { return nextRandom(randomState) % size; };
  request.parent = *families[seed].root;
  constexpr size_t roomToGrow = 6000;
  request.mostBytes = 2 * request.parent.text.size() + roomToGrow;
  ArrayRef<MutantText> kept = corpus.getKept(seed);
  if (!kept.empty() && !choices.chance(percentFromRoot)) {
    // The shorter of two, so that programs do not only grow.
    const MutantText &one = kept[pickIndex(kept.size())];
    const MutantText &other = kept[pickIndex(kept.size())];
    request.parent = one.text.size() <= other.text.size() ? one : other;
  }
  request.donor = families[usable[pickIndex(usable.size())]].root->text;
  return Job{std::nullopt, wire::encode(std::pair(seed, request))};
}

std::optional<Job> MutantSource::takeJob() {
  if (!revisits.empty()) {
    Job job = std::move(revisits.back());
    revisits.pop_back();
    return job;
  }
  if (!indices.hasNext())
    return std::nullopt;
  if (queue.empty())
    return makeMutationJob();
  Job job{indices.takeNext(), wire::encode(queue.front())};
  queue.pop_front();
  return job;
}

void MutantSource::startWorker() {
  feedback.emplace(Feedback::Scope::UsersSteps);
}

JobResult MutantSource::judge(Candidate candidate, Worker &worker) {
  auto judgeText = [&](const std::string &text) -> CaseResult {
    UnknownDialectScope unknownDialects(worker.getContext());
    Expected<Case> theCase = parseCase(text, worker.getContext());
    if (!theCase)
      return {.diagnosis = {Judgement::of(
                  Failure::unsupported(toString(theCase.takeError())))}};
    return worker.judge(std::move(*theCase));
  };
  CaseResult result = judgeText(candidate.mutant.text);
  JudgedReply reply;
  if (candidate.isSeed && !worker.onlyPrints &&
      result.diagnosis.judgement.verdict == Verdict::Unsupported)
    if (std::optional<std::string> shrunk =
            worker.getMutator().shrink(candidate.mutant.text))
      if (CaseResult second = judgeText(*shrunk);
          wasCompared(second.diagnosis.judgement.verdict)) {
        result = std::move(second);
        reply.shrunk = std::move(shrunk);
        candidate.mutant.history.emplace_back("shrink");
      }
  if (result.diagnosis.judgement.verdict == Verdict::Pass)
    reply.hits = feedback->getHits();
  if (!result.caseText.empty() && candidate.seed < seeds.size())
    result.caseText.insert(0, "// Seed: " + seeds[candidate.seed].name +
                                  "\n// Mutations: " +
                                  (candidate.mutant.history.empty()
                                       ? "none"
                                       : join(candidate.mutant.history, ", ")) +
                                  "\n");
  return {std::move(result), wire::encode(reply)};
}

JobResult MutantSource::perform(const Job &job, Worker &worker) {
  if (job.index)
    return judge(wire::decode<Candidate>(job.request), worker);
  if (worker.onlyPrints)
    return {};
  auto request = wire::decode<std::pair<size_t, MutationRequest>>(job.request);
  return {{}, wire::encode(worker.getMutator().mutate(request.second))};
}

void MutantSource::enqueue(size_t seed, std::vector<MutantText> mutants) {
  Family &family = families[seed];
  ++family.barrenTurns;
  for (MutantText &mutant : mutants) {
    // The set reserves the largest values.
    if (!seen.insert(xxh3_64bits(mutant.text) >> 1).second)
      continue;
    family.barrenTurns = 0;
    queue.push_back({seed, std::move(mutant)});
  }
  if (family.barrenTurns == mostBarrenTurns)
    giveUp(seed, "no further mutant of it is valid and defined");
}

void MutantSource::finishJob(const Job &job, const JobResult &done) {
  if (!job.index)
    return enqueue(wire::decode<size_t>(job.request),
                   wire::decode<std::vector<MutantText>>(done.reply));
  auto [seed, mutant, isSeed] = wire::decode<Candidate>(job.request);
  if (seed == seeds.size())
    return;
  auto reply = wire::decode<JudgedReply>(done.reply);
  const Judgement &judgement = done.result.diagnosis.judgement;
  SeedRecord &record = summary->seeds[seed];
  ++record.cases;
  record.changed += judgement.coverage.changedByUser;
  families[seed].cost += isFinding(judgement.verdict)       ? findingCost
                         : judgement.coverage.changedByUser ? 0
                                                            : idleCost;
  if (reply.shrunk)
    mutant = {*reply.shrunk, {"shrink"}};
  if (isSeed && !wasCompared(judgement.verdict))
    return giveUp(seed,
                  getName(judgement.verdict).str() + ": " + judgement.message);
  if (isSeed)
    families[seed].root = mutant;
  if (Error error = corpus.offer(seed, mutant, reply.hits))
    errs() << "tilefuzz: warning: " << toString(std::move(error)) << "\n";
}
