#include "fuzz/campaign/Seeds.h"

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/import/UserFile.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace tilefuzz;

static Expected<std::vector<std::string>>
findSeedFiles(const std::string &path) {
  if (path != "-" && !sys::fs::exists(path))
    return createStringError("--seeds: '" + path + "' does not exist");
  if (!sys::fs::is_directory(path))
    return std::vector{path};
  std::vector<std::string> files;
  std::error_code code;
  for (sys::fs::recursive_directory_iterator
           entry(path, code, /*follow_symlinks=*/false),
       end;
       !code && entry != end; entry.increment(code))
    if (sys::path::extension(entry->path()).starts_with(".mlir") &&
        !sys::fs::is_directory(entry->path()))
      files.push_back(entry->path());
  if (code)
    return createStringError("--seeds: cannot read '" + path +
                             "': " + code.message());
  if (files.empty())
    return createStringError("--seeds: there is no .mlir file in '" + path +
                             "'");
  sort(files);
  return files;
}

static void readSeedFile(const std::string &path, const Overrides &overrides,
                         mlir::MLIRContext &context, std::vector<Seed> &seeds) {
  Expected<UserFile> file = readUserFile(path, context);
  if (!file)
    return seeds.push_back({path, "", toString(file.takeError())});
  for (const std::string &error : file->errors)
    seeds.push_back({path, "", error});
  if (!overrides.schedule)
    for (StringRef note : file->notes)
      if (!note.contains("the schedule is taken from"))
        errs() << "tilefuzz: note: " << note << "\n";
  for (Case &theCase : file->cases) {
    overrides.applyTo(theCase);
    theCase.origin = {};
    seeds.push_back({path + " @" + theCase.entry, printCase(theCase)});
  }
}

Expected<std::vector<Seed>> tilefuzz::readSeeds(ArrayRef<std::string> paths,
                                                const Overrides &overrides) {
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  std::vector<Seed> seeds;
  for (const std::string &path : paths) {
    Expected<std::vector<std::string>> files = findSeedFiles(path);
    if (!files)
      return files.takeError();
    for (const std::string &file : *files)
      readSeedFile(file, overrides, *context, seeds);
  }
  StringMap<unsigned> namesakes;
  for (Seed &seed : seeds) {
    seed.name = toOneLine(seed.name);
    seed.problem = toOneLine(seed.problem);
    if (unsigned number = ++namesakes[seed.name]; number > 1)
      seed.name += " (" + std::to_string(number) + ")";
  }
  if (any_of(seeds, [](const Seed &seed) { return seed.problem.empty(); }))
    return seeds;
  std::string message = "no seed can be used:";
  for (const Seed &seed : seeds)
    message += "\n  " + seed.problem;
  return createStringError(message);
}

std::string tilefuzz::hashSeeds(ArrayRef<Seed> seeds) {
  std::string hashes;
  for (const Seed &seed : seeds)
    hashes += getShortHash(seed.text);
  return getShortHash(hashes);
}
