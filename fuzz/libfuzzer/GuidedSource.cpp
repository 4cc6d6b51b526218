#include "fuzz/libfuzzer/GuidedSource.h"

#include "fuzz/flags/Conclusion.h"
#include "fuzz/recipe/Artifact.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/import/UserFile.h"
#include "oracle/support/Text.h"
#include "oracle/support/Wire.h"

#include "llvm/Support/SHA1.h"

#include <poll.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

static constexpr size_t mostRemembered = 8192;
/// The generators never read more. A program may be longer.
static constexpr uint64_t mostChoiceBytes = 8192;
/// libFuzzer starts with the smallest files of its corpus.
static constexpr size_t mostGivenPrograms = 1000;

GuidedSource::~GuidedSource() {
  close(door);
  for (int socket : make_first_range(clients))
    close(socket);
}

void GuidedSource::start(Ledger &ledger) {
  // A run that was killed leaves gaps, which no later case belongs in.
  DoneCases &done = ledger.getSummary().done;
  nextIndex = done.beyond.empty() ? done.below : *done.beyond.rbegin() + 1;
  done = {nextIndex};
  if (ledger.getSummary().changed)
    totals.changed = 0;
}

std::vector<int> GuidedSource::getDescriptors() const {
  std::vector<int> descriptors(door >= 0, door);
  for (const auto &[socket, client] : clients)
    descriptors.push_back(client.busy ? -1 : socket);
  return descriptors;
}

static bool isReadable(int fd) {
  pollfd request{fd, POLLIN, 0};
  return poll(&request, 1, 0) > 0;
}

/// Answers at once where no worker is needed.
std::optional<Job> GuidedSource::makeJob(int socket, Request request) {
  Client &client = clients[socket];
  std::optional<Mutation> mutation = std::exchange(client.mutation, {});
  Job job;
  if (request.kind == Request::Kind::Mutate) {
    Choices random = Choices::fromSeed(request.seed, 0);
    if (!options.blind)
      mutation = client.mutation = picker.pick(random);
    // libFuzzer favours its newest inputs, which drift far from the user's.
    if (!givenPrograms.empty() && findProgramSource(request.bytes) &&
        random.chance(40))
      request.bytes = random.pick(givenPrograms);
  } else if (auto found = remembered.find(request.bytes);
             found != remembered.end()) {
    Channel(socket).send(found->second);
    return std::nullopt;
  } else {
    job.index = nextIndex++;
  }
  client.busy = true;
  job.request =
      wire::encode(ClientRequest{socket, std::move(request), mutation});
  return job;
}

std::optional<Job> GuidedSource::takeJob() {
  if (isReadable(door)) {
    if (std::optional<int> socket = admitClient(door))
      clients.try_emplace(*socket);
    else
      close(std::exchange(door, -1));
  }
  for (int socket : getDescriptors()) {
    if (socket == door || !isReadable(socket))
      continue;
    std::optional<std::string> message = Channel(socket).receive();
    if (!message) {
      close(socket);
      clients.erase(socket);
    } else if (std::optional<Job> job =
                   makeJob(socket, wire::decode<Request>(*message))) {
      return job;
    }
  }
  return std::nullopt;
}

static JobResult refuseInput(Error error) {
  return {{.diagnosis = {Judgement::of(
               Failure::unsupported(toString(std::move(error))))}}};
}

JobResult GuidedSource::judgeChoices(StringRef bytes, Worker &worker) {
  Expected<Artifact> artifact = Artifact::read(options.campaign.recipe, bytes);
  if (!artifact)
    return refuseInput(artifact.takeError());
  Case theCase = artifact->makeCase(worker.getContext());
  novelty.noteJudged(theCase);
  CaseResult result = worker.judge(std::move(theCase), artifact->choices);
  result.generator = artifact->recipe.generator;
  return {std::move(result), wire::encode(feedback->getHits())};
}

/// An input is one case, however many functions it has. Its result is that of
/// the function with the most to say, and it has the features of them all.
JobResult GuidedSource::judgeProgram(StringRef source, Worker &worker) {
  Expected<UserFile> file = readUserText(source, "input", worker.getContext());
  if (!file)
    return refuseInput(file.takeError());
  auto getRank = [](const CaseResult &result) {
    Verdict verdict = result.diagnosis.judgement.verdict;
    return std::tuple(verdict == Verdict::OwnFault,
                      result.diagnosis.isNewFinding(), isFinding(verdict),
                      wasCompared(verdict));
  };
  std::optional<CaseResult> best;
  std::vector<Hit> hits;
  for (Case &theCase : file->cases) {
    options.campaign.recipe.overrides.applyTo(theCase);
    theCase.origin = {};
    CaseResult result = worker.judge(std::move(theCase));
    if (result.diagnosis.judgement.verdict == Verdict::Pass)
      append_range(hits, feedback->getHits());
    if (!best || getRank(result) > getRank(*best))
      best = std::move(result);
  }
  return {std::move(*best), wire::encode(hits)};
}

/// Of one of the functions in `source`. Empty if none was found.
static std::string mutateSource(StringRef source, const Request &request,
                                Worker &worker) {
  std::optional<UserFile> file =
      expectedToOptional(readUserText(source, "input", worker.getContext()));
  if (!file)
    return "";
  uint64_t state = request.seed;
  auto pickText = [&] {
    return printCase(file->cases[nextRandom(state) % file->cases.size()]);
  };
  MutationRequest asked{{pickText()}};
  asked.donor = pickText();
  constexpr size_t usualBytes = 16 << 10;
  asked.mostBytes = std::min<uint64_t>(
      request.maxSize, std::max(usualBytes, asked.parent.text.size() + 256));
  for (unsigned left = 4; left > 0; --left) {
    asked.seed = nextRandom(state);
    for (MutantText &mutant : worker.getMutator().mutate(asked))
      return std::move(mutant.text);
  }
  return "";
}

/// The most novel of several mutants; without a `mutation`, any new input.
std::string GuidedSource::findMutant(const Request &request,
                                     std::optional<Mutation> mutation,
                                     mlir::MLIRContext &context) {
  constexpr unsigned candidates = 12;
  Recipe recipe = options.campaign.recipe;
  MarkedInput parent = MarkedInput::split(request.bytes);
  // Choices mean what they do only in their own version.
  if (mutation && keepsChoices(parent.stream, *mutation) &&
      parent.version <= newestGeneratorVersion &&
      parent.version >= oldestGeneratorVersion)
    recipe.generator.version = parent.version;
  Choices random = Choices::fromSeed(request.seed, 1);
  std::pair<double, std::string> best;
  for (unsigned left = mutation ? candidates : 1; left > 0; --left) {
    std::string stream =
        mutate(parent.stream, mutation.value_or(Mutation::Fresh),
               std::min(request.maxSize, mostChoiceBytes), random);
    Choices choices = Choices::fromBytes(arrayRefFromStringRef(stream));
    double estimate = novelty.estimate(recipe.makeCase(context, choices));
    // The generators do not read the rest.
    stream = stream.substr(0, sizeof(uint16_t) * choices.getMade().size());
    best = std::max(best, {estimate, std::move(stream)});
  }
  return MarkedInput{recipe.generator.version, best.second}.join().substr(
      0, request.maxSize);
}

JobResult GuidedSource::perform(const Job &job, Worker &worker) {
  auto asked = wire::decode<ClientRequest>(job.request);
  const std::string &bytes = asked.request.bytes;
  std::optional<std::string> source = findProgramSource(bytes);
  if (!job.index && source && !options.blind) {
    std::string mutant = mutateSource(*source, asked.request, worker);
    return {{}, mutant.empty() ? bytes : mutant};
  }
  if (!job.index)
    return {{}, findMutant(asked.request, asked.mutation, worker.getContext())};
  JobResult done =
      source ? judgeProgram(*source, worker) : judgeChoices(bytes, worker);
  if (isFinding(done.result.diagnosis.judgement.verdict)) {
    done.result.artifact = bytes;
    // A finding has no features, so that its like do not fill the corpus. A
    // program keeps those of its other functions.
    if (!source)
      done.reply.clear();
  }
  return done;
}

void GuidedSource::finishJob(const Job &job, const JobResult &done) {
  auto asked = wire::decode<ClientRequest>(job.request);
  // libFuzzer takes no empty mutant.
  Channel(asked.socket)
      .send(job.index || !done.reply.empty() ? done.reply : "\n");
  clients[asked.socket].busy = false;
  if (!job.index)
    return;
  // Without a mutation, it is a file of the corpus.
  const Judgement &judgement = done.result.diagnosis.judgement;
  if (!asked.mutation && findProgramSource(asked.request.bytes)) {
    if (!wasCompared(judgement.verdict))
      report("warning", "a program in the corpus cannot be used: " +
                            toOneLine(judgement.message));
    else if (givenPrograms.size() < mostGivenPrograms)
      givenPrograms.push_back(asked.request.bytes);
  }
  size_t before = features.count();
  for (Hit hit : wire::decode<std::vector<Hit>>(done.reply))
    features.set(hit.counter);
  if (asked.mutation)
    picker.credit(*asked.mutation, features.count() - before);
  if (remembered.size() == mostRemembered)
    remembered.clear();
  if (arguments.getNumber("fork") > 0)
    remembered[asked.request.bytes] = done.reply;
  totals.add(judgement);
  newlyFailing += done.result.diagnosis.isNewFinding();
}

/// Also saves the input where libFuzzer would save one that crashed.
void GuidedSource::announce(const Finding &finding, const CaseResult &member,
                            const Folder &folder) {
  // The summary's command is for one who stands in the folder.
  Finding shown = finding;
  shown.example.replayCommand = getReplayCommand(
      options.campaign.replayFlags, folder.getFindingPath(finding.id));
  printFinding(shown, folder.getPath());
  if (!finding.isNew() || arguments.runsFiles())
    return;
  StringRef bytes = *member.artifact;
  std::string usual =
      arguments.getValue("artifact_prefix").value_or("./").str() + "crash-" +
      toHex(SHA1::hash(arrayRefFromStringRef(bytes)), /*LowerCase=*/true);
  StringRef path = arguments.getValue("exact_artifact_path").value_or(usual);
  if (Error error = writeFile(path, bytes))
    return report("warning", toString(std::move(error)));
  outs() << "  input:  " << getReplayCommand(options.caseFlags, path) << "\n";
  outs().flush();
}

CommandResult GuidedSource::conclude() const {
  std::array<size_t, featureKindNames.size()> counts{};
  for (unsigned counter : features.set_bits())
    ++counts[static_cast<size_t>(getKind(counter))];
  outs() << "this run: " << countOf(totals.cases, "case") << ", "
         << countOf(features.count(), "feature") << " (";
  ListSeparator separator;
  for (auto [count, name] : zip_equal(counts, featureKindNames))
    if (count > 0 || name != featureKindNames.back())
      outs() << separator << count << " " << name;
  outs() << ")\n";
  // Merging empty corpora runs nothing, and rightly so.
  if (totals.cases == 0 && arguments.getNumber("merge"))
    return ExitStatus::NothingNew;
  return tilefuzz::conclude(totals, newlyFailing);
}
