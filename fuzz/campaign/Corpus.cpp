// A file is named SEED-HASH.mlir, and starts with two comments: the mutations
// that made it, and the features that it brought.

#include "fuzz/campaign/Corpus.h"

#include "oracle/support/Files.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral historyMark = "// Mutations: ";
static constexpr StringLiteral featuresMark = "// Features: ";

Corpus::Corpus(std::string given, size_t seedCount)
    : folder(std::move(given)), kept(seedCount) {
  std::set<std::string> paths;
  std::error_code code;
  for (sys::fs::directory_iterator entry(folder, code), end;
       !code && entry != end; entry.increment(code))
    paths.insert(entry->path());
  for (const std::string &path : paths)
    load(path);
}

/// A file that is not ours is passed over.
void Corpus::load(const std::string &path) {
  size_t seed = 0;
  StringRef name = sys::path::filename(path);
  std::optional<std::string> contents = expectedToOptional(readFile(path));
  if (name.consumeInteger(10, seed) || seed >= kept.size() || !contents)
    return;
  auto [history, rest] = StringRef(*contents).split('\n');
  auto [numbers, text] = rest.split('\n');
  if (!history.consume_front(historyMark) ||
      !numbers.consume_front(featuresMark))
    return;
  MutantText &mutant = kept[seed].emplace_back(text.str());
  for (StringRef mutation : split(history, ", "))
    if (!mutation.empty())
      mutant.history.push_back(mutation.str());
  for (StringRef number : split(numbers, ' '))
    if (uint32_t feature = 0; !number.getAsInteger(10, feature))
      features.insert({seed, feature});
}

Error Corpus::offer(size_t seed, const MutantText &mutant, ArrayRef<Hit> hits) {
  constexpr uint32_t countClasses = 4;
  std::vector<uint32_t> fresh;
  for (auto [counter, count] : hits) {
    uint32_t feature =
        counter * countClasses + std::min(Log2_32(count), countClasses - 1);
    if (features.insert({seed, feature}).second)
      fresh.push_back(feature);
  }
  if (fresh.empty())
    return Error::success();
  kept[seed].push_back(mutant);
  return writeFiles(folder,
                    {{formatv("{0}-{1}.mlir", seed, getShortHash(mutant.text)),
                      formatv("{0}{1}\n{2}{3:$[ ]}\n{4}", historyMark,
                              join(mutant.history, ", "), featuresMark,
                              iterator_range(fresh), mutant.text)}});
}
