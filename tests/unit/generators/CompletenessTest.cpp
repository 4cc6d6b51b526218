// Holds the generators against the interpreter and against MLIR's registries.
// docs/generators.md and docs/schedules.md list what is left out, and why.

#include "oracle/interpreter/Decoder.h"
#include "oracle/support/Files.h"
#include "tests/unit/generators/Sample.h"

#include "mlir/Pass/PassRegistry.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "gmock/gmock.h"

using namespace mlir;
using namespace tilefuzz;

using Names = std::set<std::string>;

/// The names and globs in the first column of the table below `heading`.
static Names readListed(StringRef page, StringRef heading) {
  std::string text = cantFail(readFile(llvm::sys::path::parent_path(__FILE__) +
                                       "/../../../docs/" + page));
  Names names;
  StringRef section = StringRef(text).split(heading).second.split("\n#").first;
  for (StringRef line : llvm::split(section, '\n')) {
    auto [cell, reason] = line.drop_front(!line.empty()).split('|');
    for (auto [index, part] :
         llvm::enumerate(llvm::to_vector(llvm::split(cell, '`'))))
      if (line.starts_with("|") && index % 2 == 1) {
        EXPECT_GT(reason.size(), 10u) << part.str() << " has no reason";
        names.insert(part.str());
      }
  }
  return names;
}

/// Also fails for an entry that stands for nothing.
static Names dropListed(Names names, const Names &listed) {
  Names all = names;
  for (const std::string &entry : listed) {
    llvm::GlobPattern glob = cantFail(llvm::GlobPattern::create(entry));
    auto matches = [&](const std::string &name) { return glob.match(name); };
    EXPECT_TRUE(llvm::any_of(all, matches)) << entry << " is listed in vain";
    std::erase_if(names, matches);
  }
  return names;
}

/// Generates upstream cases until `visit` has seen all that is `missing`.
static void sampleUntilEmpty(const Names &missing,
                             function_ref<void(const Case &)> visit) {
  constexpr unsigned mostCases = 60'000;
  llvm::for_each(getUpstreamSample(), visit);
  for (unsigned index = 0; index < mostCases && !missing.empty(); ++index)
    visit(
        generate(Choices::fromSeed(4, index), {.profile = Profile::Upstream}));
  EXPECT_EQ(llvm::join(missing, " "), "");
}

static Names listInterpretedOps() {
  getContext().loadAllAvailableDialects();
  Names names;
  for (RegisteredOperationName name : getContext().getRegisteredOperations()) {
    Operation *op =
        Operation::create(OperationState(UnknownLoc::get(&getContext()), name));
    if (interp::OpTable::get().find(op))
      names.insert(name.getStringRef().str());
    op->destroy();
  }
  return names;
}

TEST(Completeness, EveryInterpretedOpIsGenerated) {
  Names missing =
      dropListed(listInterpretedOps(),
                 readListed("generators.md", "## Ops that are not generated"));
  ASSERT_GT(missing.size(), 300u);
  sampleUntilEmpty(missing, [&](const Case &theCase) {
    theCase.program.get().walk([&](Operation *op) {
      missing.erase(op->getName().getStringRef().str());
    });
  });
}

/// "pass", and "pass:option" for each of its options.
static Names listPasses() {
  getContext();
  testing::internal::CaptureStdout();
  printRegisteredPasses();
  llvm::outs().flush();
  std::string help = testing::internal::GetCapturedStdout();
  Names names;
  std::string pass;
  size_t outermost = StringRef::npos;
  for (StringRef line : llvm::split(help, '\n')) {
    StringRef flag = line.ltrim();
    if (!flag.consume_front("--"))
      continue;
    std::string name =
        flag.take_until([](char c) { return c == ' ' || c == '='; }).str();
    outermost = std::min(outermost, line.find('-'));
    names.insert(line.find('-') == outermost ? pass = name : pass + ":" + name);
  }
  return names;
}

static void eraseScheduled(const Step &step, Names &missing) {
  SmallVector<StringRef> words;
  llvm::SplitString(step.text, words, step.isScript() ? " \n;" : "(),");
  if (step.isScript()) {
    for (StringRef word : words)
      missing.erase(word.str());
    return;
  }
  static const llvm::Regex call("([a-z0-9-]+)(\\{([^}]*)\\})?");
  SmallVector<StringRef> parts;
  for (StringRef rest = step.text; call.match(rest, &parts);
       rest = rest.substr(parts[0].end() - rest.begin())) {
    missing.erase(parts[1].str());
    for (StringRef option : llvm::split(parts[3], ' '))
      missing.erase((parts[1] + ":" + option.split('=').first).str());
  }
}

TEST(Completeness, EveryTransformationIsScheduledOrListed) {
  Names registered = listPasses();
  ASSERT_TRUE(registered.contains("affine-loop-tile:separate"));
  getContext().loadAllAvailableDialects();
  for (RegisteredOperationName name : getContext().getRegisteredOperations())
    if (name.getDialectNamespace() == "transform")
      registered.insert(name.getStringRef().str());
  // LLVM's test passes and ops are examples and probes. Those that are the only
  // way to a transformation are named here.
  std::erase_if(registered, [](StringRef name) {
    return name.starts_with("test-") || name.contains("transform.test");
  });
  Names missing = dropListed(
      registered, readListed("schedules.md", "## What is not scheduled"));
  // The options of a pass that is left out go with it.
  std::erase_if(missing, [all = missing](StringRef name) {
    return !all.contains(name.split(':').first.str());
  });
  missing.insert({"transform.test.fuse_consumer", "test-scf-pipelining",
                  "test-loop-unrolling", "test-vector-unrolling-patterns",
                  "test-emulate-narrow-int", "test-arith-emulate-wide-int",
                  "test-linalg-data-layout-propagation"});
  sampleUntilEmpty(missing, [&](const Case &theCase) {
    for (const Step &step : *theCase.schedule)
      eraseScheduled(step, missing);
  });
}

TEST(Focus, BringsOpsTogether) {
  GeneratorOptions options{.focus = {"vector.shuffle", "vector.reduction"}};
  unsigned together = 0;
  for (unsigned index = 0; index < 50; ++index) {
    bool feeds = false;
    Case theCase = generate(Choices::fromSeed(1, index), options);
    getEntry(theCase).walk([&](Operation *op) {
      for (Operation *user : op->getUsers())
        feeds |= op->getName().getStringRef() == "vector.shuffle" &&
                 user->getName().getStringRef() == "vector.reduction";
    });
    together += feeds;
  }
  EXPECT_GE(together, 35u);
}
