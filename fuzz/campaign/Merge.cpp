#include "fuzz/campaign/Merge.h"

#include "fuzz/report/Reports.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace tilefuzz;

static void addSeeds(Summary &total, const Summary &summary) {
  for (const SeedRecord &seed : summary.seeds) {
    auto same = std::ranges::find(total.seeds, seed.name, &SeedRecord::name);
    if (same == total.seeds.end()) {
      total.seeds.push_back(seed);
      continue;
    }
    same->cases += seed.cases;
    same->changed += seed.changed;
    if (!same->problem)
      same->problem = seed.problem;
  }
}

static void addCounts(Summary &total, const Summary &summary) {
  total.cases += summary.cases;
  total.seconds += summary.seconds;
  for (Counts Summary::*field :
       {&Summary::verdicts, &Summary::depths, &Summary::reasons,
        &Summary::fired, &Summary::ops, &Summary::elementTypes,
        &Summary::instructions, &Summary::svl, &Summary::vl, &Summary::redrawn})
    for (const auto &[name, count] : summary.*field)
      (total.*field)[name] += count;
  for (const auto &[stage, seconds] : summary.cpuSeconds)
    total.cpuSeconds[stage] += seconds;
  total.addPatterns(summary.patterns);
  addSeeds(total, summary);
  append_range(total.ownFaults, summary.ownFaults);
  append_range(total.unfinished, summary.unfinished);
  if (summary.suite)
    (total.suite ? *total.suite : total.suite.emplace()).add(*summary.suite);
  for (auto field : {&Summary::changed, &Summary::usedTheirCompiler})
    if (summary.*field)
      total.*field = (total.*field).value_or(0) + *(summary.*field);
}

/// Where the runs differ in the version of a program, all are listed.
static void addVersions(Summary &total, const Summary &summary) {
  for (const auto &[program, version] : summary.versions) {
    std::string both = total.versions[program] + ", " + version;
    std::set<StringRef> distinct;
    for (StringRef each : split(both, ", "))
      if (!each.empty())
        distinct.insert(each);
    total.versions[program] = join(distinct, ", ");
  }
}

static void takeIdentityFromParts(Summary &total) {
  std::ranges::sort(total.parts, {}, [](const Part &part) {
    return std::tie(part.identity.seed, part.identity.recipe,
                    part.identity.compiler, part.shard.index);
  });
  const Part &main = findMainPart(total.parts);
  total.identity = main.identity;
  for (const Part &part : total.parts) {
    if (!isSameCampaign(part, main))
      continue;
    total.shards.push_back(part.shard);
    total.plannedCases = std::max(total.plannedCases, part.plannedCases);
  }
}

static Expected<FileSet> readFindingFiles(const std::string &folder) {
  FileSet files;
  std::error_code code;
  for (sys::fs::directory_iterator
           entry(folder, code, /*follow_symlinks=*/false),
       end;
       !code && entry != end; entry.increment(code)) {
    std::string name = sys::path::filename(entry->path()).str();
    // lit leaves folders here, and a link could lead anywhere.
    if (name.starts_with(".") ||
        sys::fs::get_file_type(entry->path(), /*Follow=*/false) !=
            sys::fs::file_type::regular_file)
      continue;
    if (Error error = readFile(entry->path()).moveInto(files[name]))
      return error;
  }
  if (code)
    return createStringError("cannot read '" + folder + "': " + code.message());
  return files;
}

/// The finding that `member` is another sighting of.
static Finding *findSame(Summary &total, const Finding &member) {
  if (Finding *same = total.findFinding(member.id))
    return same;
  auto home = find_if(total.findings, [&](const Finding &finding) {
    return finding.isSameDefect(member);
  });
  return home == total.findings.end() ? nullptr : &*home;
}

static void addFindings(Merge &merge, ArrayRef<Source> sources) {
  std::vector<std::pair<const Finding *, const Source *>> members;
  for (const Source &source : sources)
    for (const Finding &finding : source.summary.findings)
      members.emplace_back(&finding, &source);
  // The best example of each finding is met first.
  sort(members, [](const auto &left, const auto &right) {
    const Example &first = left.first->example;
    const Example &second = right.first->example;
    if (first.isBetterThan(second) || second.isBetterThan(first))
      return first.isBetterThan(second);
    return left.second->path < right.second->path;
  });
  for (auto [member, source] : members) {
    Finding *finding = findSame(merge.summary, *member);
    if (finding)
      finding->addSightings(*member);
    else
      finding = &merge.summary.findings.emplace_back(*member);
    if (finding->id != member->id || merge.findingFiles.contains(finding->id))
      continue;
    Expected<FileSet> files =
        readFindingFiles(source->path + "/findings/" + member->id);
    if (!files) {
      merge.gaps.push_back(toString(files.takeError()));
      continue;
    }
    finding->example = member->example;
    merge.findingFiles[finding->id] = std::move(*files);
  }
  merge.summary.sortFindings();
}

static Error listProblems(StringRef title, ArrayRef<std::string> problems) {
  return createStringError(title + "\n  " + join(problems, "\n  "));
}

Expected<Merge> tilefuzz::planMerge(ArrayRef<std::string> paths) {
  Merge merge;
  std::vector<Source> sources;
  for (const std::string &path : paths) {
    if (Expected<Summary> summary = readSummary(path))
      sources.push_back({path, std::move(*summary)});
    else
      merge.gaps.push_back(toString(summary.takeError()));
  }
  if (sources.empty())
    return listProblems("there is no campaign to merge:", merge.gaps);
  if (std::vector<std::string> problems = findConflicts(sources);
      !problems.empty()) {
    append_range(problems, merge.gaps);
    return listProblems("nothing was merged:", problems);
  }
  append_range(merge.gaps, findGaps(sources));

  Summary &total = merge.summary;
  for (const Source &source : sources) {
    addCounts(total, source.summary);
    addVersions(total, source.summary);
    if (auto files = expectedToOptional(
            readFindingFiles((source.path + "/" + ownFaultsFolder).str())))
      merge.ownFaultFiles.merge(*files);
    append_range(total.parts, getParts(source.summary));
  }
  takeIdentityFromParts(total);
  addFindings(merge, sources);
  total.merged = true;
  total.complete = merge.gaps.empty();
  return merge;
}

/// Whether writing `later` over `earlier` loses nothing.
static bool supersedes(const Summary &later, const Summary &earlier) {
  return earlier.merged && all_of(earlier.parts, [&](const Part &old) {
           return any_of(later.parts, [&](const Part &part) {
             return part.identity == old.identity && part.shard == old.shard &&
                    part.cases >= old.cases;
           });
         });
}

Error tilefuzz::writeMerge(const Merge &merge, const FileSet &litConfiguration,
                           const Folder &folder) {
  const std::optional<Summary> &earlier = folder.getEarlierSummary();
  if (earlier && !supersedes(merge.summary, *earlier))
    return createStringError("'" + folder.getPath() +
                             "' holds another campaign; choose another folder "
                             "with --out");
  if (!earlier) {
    // This marks the folder, so that a merge that is cut short can be redone.
    Summary mark = merge.summary;
    mark.findings.clear();
    mark.complete = false;
    if (Error error = folder.saveSummary(mark))
      return error;
  }
  for (const auto &[id, files] : merge.findingFiles)
    if (Error error = folder.saveFinding(id, files))
      return error;
  if (!merge.ownFaultFiles.empty())
    if (Error error = writeFiles(folder.getPath() + "/" + ownFaultsFolder,
                                 merge.ownFaultFiles))
      return error;
  if (Error error = folder.saveSummary(merge.summary))
    return error;
  if (earlier)
    for (const Finding &old : earlier->findings)
      if (!is_contained(map_range(merge.summary.findings,
                                  [](const Finding &each) { return each.id; }),
                        old.id))
        folder.removeFinding(old.id);
  if (Error error = writeFiles(folder.getPath(), litConfiguration))
    return error;
  return writeReports(merge.summary, folder);
}
