// Made-up campaigns, and a temporary folder to keep them in.

#ifndef TILEFUZZ_TESTS_UNIT_REPORT_FIXTURE_H
#define TILEFUZZ_TESTS_UNIT_REPORT_FIXTURE_H

#include "fuzz/results/Folder.h"

#include "llvm/Support/FileSystem.h"

#include <gmock/gmock.h>

namespace tilefuzz {

inline Finding makeFinding(std::string id, uint64_t size = 100) {
  Finding finding;
  finding.id = std::move(id);
  finding.bucket = "mismatch | some-pass";
  finding.blame.step = "some-pass";
  finding.count = 1;
  finding.example = {"token", "tilefuzz repro token", "wrong", size, true};
  return finding;
}

/// A complete shard of ten cases.
inline Summary makeSummary(Shard shard = {}, uint64_t seed = 7) {
  Summary summary;
  summary.identity = {seed, "recipe", "compiler"};
  summary.shards = {shard};
  summary.plannedCases = 10 * shard.count;
  summary.complete = true;
  summary.cases = 10;
  summary.seconds = 2;
  summary.verdicts = {{"pass", 9}, {"refused", 1}};
  return summary;
}

class InTemporaryFolder : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("tilefuzz-test", root));
  }
  void TearDown() override {
    std::ignore = llvm::sys::fs::remove_directories(root);
  }

  std::string getPath(const llvm::Twine &name) const {
    return (root + "/" + name).str();
  }
  std::string read(const llvm::Twine &name) const {
    return llvm::expectedToOptional(readFile(getPath(name))).value_or("absent");
  }

  llvm::SmallString<64> root;
};

} // namespace tilefuzz

#endif // TILEFUZZ_TESTS_UNIT_REPORT_FIXTURE_H
