#include "fuzz/llvmstyle/BackendIr.h"

#include "fuzz/export/TestWriter.h"
#include "oracle/compiler/Backend.h"
#include "oracle/compiler/Optimizer.h"
#include "oracle/support/Installation.h"
#include "oracle/support/TemporaryFolder.h"
#include "oracle/support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace tilefuzz;

/// Shell functions that improve on best.ll, where the result is interesting.
static constexpr StringLiteral reductionFunctions = R"(
keep() { [ -s next.ll ] && sh interesting.sh next.ll && mv next.ll best.ll; }
optimize() { opt -S -passes="$1" best.ll -o next.ll && keep; }
# Memref descriptors are most of the IR, and one run of opt takes them apart.
simplify() {
  sh interesting.sh best.ll || exit
  optimize 'sroa,instcombine<no-verify-fixpoint>,simplifycfg,adce' ||
    optimize instsimplify,simplifycfg,adce
}
# llvm-reduce saves as it goes, so there is a result even if its time runs out.
shrink() {
  rm -f next.ll
  timeout --foreground -s KILL 300 llvm-reduce --test=/bin/sh \
    --test-arg=interesting.sh --max-pass-iterations=2 "$@" best.ll -o next.ll >&2
  keep
}
)";

/// A maintainer wants arguments, not null or poison, for operands.
static constexpr StringLiteral reduceFreely = R"(
simplify
shrink --skip-delta-passes=operands-zero,operands-one,operands-nan,operands-poison
sed -E 's/^define \{.*\} @/define void @/; s/ret \{.*/ret void/' best.ll >next.ll && keep
opt -S -passes=strip,instnamer best.ll
)";

/// `run TARGET LEVEL CPU FILE` succeeds if the values are right. If FILE cannot
/// be built, it is of no interest, and the script ends. Only the bad run has
/// the optimizer, if that is to blame.
static constexpr StringLiteral runFunction = R"(
run() {
  if [ "$1 $2 $3" = "$bad" ]; then
    optimized <"$4" || exit 1
    set -- "$1" "$2" "$3" optimized.ll
  fi
  if [ "$1" = host ]; then
    llc_host -O"$2" -filetype=obj "$4" -o kernel.o || exit 1
    limit lli --dlopen="$utils" --extra-object=kernel.o "${driver-host}.ll" >output
  else
    llc_sme -O"$2" -filetype=obj "$4" -o kernel.o &&
      ld.lld "${driver-sme}.o" kernel.o "$runtime" -o test.exe || exit 1
    limit "$qemu" -cpu "$3" ./test.exe >output || return 1
  fi
  FileCheck main.mlir <output
}
)";

/// To get the right values somewhere is what keeps a candidate well defined. So
/// the kernel must keep its signature until it is linked with its caller.
static constexpr StringLiteral reduceKeepingValues = R"(
lower() {
  mlir-opt main.mlir $1 --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm \
    --reconcile-unrealized-casts | mlir-translate --mlir-to-llvmir
}
lower >host.ll
lower --finalize-memref-to-llvm=use-generic-functions >sme.ll
: >none.ll
for name in sme none; do llc_sme -filetype=obj $name.ll -o $name.o; done
for good in "$@"; do (run $good best.ll) && echo "$good" >good && break; done
[ -s good ] || exit
simplify
shrink --delta-passes=functions,simplify-conditionals-true,simplify-conditionals-false,\
basic-blocks,simplify-cfg,instructions,operands-skip,simplify-instructions,metadata
llvm-link "${bad%% *}.ll" best.ll |
  opt -S -passes=internalize,deadargelim,adce,deadargelim -internalize-public-api-list=main -o whole.ll
(driver=none; ! run $bad whole.ll) &&
  llvm-extract -S --recursive --keep-const-init --func="$entry" whole.ll -o best.ll
opt -S -passes=internalize,globaldce,strip,instnamer -internalize-public-api-list="$entry" best.ll |
  sed 's/^define hidden /define /'
)";

static constexpr StringLiteral isMiscompiled = R"(
run $(cat good) "$1" && ! run $bad "$1"
)";

/// Drops what a test can do without: comments, the module's name and flags, and
/// the declarations of intrinsics, with their attributes.
static std::string tidyLlvmIr(StringRef ir) {
  static const llvm::Regex needless(
      "^(;|source_filename|!llvm.module.flags|![0-9]+ = .*Debug Info Version|"
      "declare .*@llvm\\.|$)");
  std::string text;
  for (StringRef line : llvm::split(ir, '\n')) {
    if (StringRef rest = line;
        rest.consume_front("attributes ") &&
        !llvm::Regex(" " + rest.split(' ').first.str() + "( |$)",
                     llvm::Regex::Newline)
             .match(text))
      continue;
    if (!needless.match(line))
      text += line.split(" ; preds = ").first.rtrim().str() + "\n";
  }
  return text;
}

BackendIr::BackendIr(const JudgedCase &judged, const TestPlan &plan,
                     Oracle &oracle)
    : judged(judged), options(oracle.getOptions()) {
  MachineSettings machine =
      getCompiledMachine(judged.theCase.machine, judged.theCase.machine.target,
                         judged.judgement.coverage);
  flags = getLlcFlags(machine);
  bool blamesOptimizer = judged.judgement.blame->inOptimizer;
  if (blamesOptimizer)
    optFlags = tilefuzz::getOptFlags(machine);
  Schedule steps = plan.steps;
  for (const std::string &pass : plan.getLowerings(machine.target).exact)
    steps.push_back(Step::passes(pass));
  OwningOpRef<ModuleOp> lowered = applySteps(judged.theCase, steps, oracle);
  if (!lowered)
    return;
  std::string text;
  llvm::raw_string_ostream(text) << *lowered;
  original = runScript({{"lowered.mlir", text}},
                       "mlir-translate --mlir-to-llvmir lowered.mlir");
  if (!machine.llvmPasses.empty() && !blamesOptimizer)
    original = runScript({{"plain.ll", original}},
                         "limit opt <plain.ll " +
                             joinForShell(tilefuzz::getOptFlags(machine)));
}

/// Gives what `script` prints. It runs in a folder that holds `files`.
std::string BackendIr::runScript(FileSet files, StringRef script) const {
  bool hangs = judged.judgement.verdict == Verdict::Timeout;
  files["common.sh"] += llvm::formatv(
      "PATH={0}:$PATH\nexport LLVM_DISABLE_SYMBOLIZATION=1\nulimit -d {1}\n"
      "limit() {{ timeout --foreground -s KILL {2} \"$@\"; }\n"
      "optimized() {{ limit {4} >optimized.ll; }\n"
      "compile() {{ optimized && limit llc {3} \"$@\" <optimized.ll; }\n",
      quoteForShell(getLlvmToolsFolder()), 4 << 20,
      std::max(options.timeout, hangs ? 2.0 : 10.0), joinForShell(flags),
      optFlags.empty() ? "cat" : "opt " + joinForShell(optFlags));
  files["main.sh"] = "cd \"$TMPDIR\" || exit\n. ./common.sh\n" + script.str();
  auto folder =
      llvm::expectedToOptional(TemporaryFolder::create("tilefuzz-reduce"));
  if (!folder || errorToBool(writeFiles((*folder)->getPath(), files)))
    return "";
  constexpr double seconds = 3600;
  return llvm::expectedToOptional(
             (*folder)->run({"sh", (*folder)->getPath() + "/main.sh"}, seconds))
      .value_or("");
}

std::string BackendIr::reduce(FileSet files, StringRef interesting,
                              StringRef script) const {
  files["best.ll"] = original;
  files["interesting.sh"] = ". ./common.sh\n" + interesting.str() + "\n";
  return tidyLlvmIr(
      runScript(std::move(files), (reductionFunctions + script).str()));
}

std::string BackendIr::reduceCrash(StringRef reason) const {
  std::string command = "compile <\"$1\" -o /dev/null";
  if (reason.consume_front("killed by SIG"))
    return reduce({},
                  command +
                      "; status=$?; [ $status -gt 128 ] && "
                      "[ \"$(kill -l $status)\" = " +
                      quoteForShell(reason) + " ]",
                  reduceFreely);
  // Between the braces, a reason has regular expressions.
  std::string pattern;
  while (!reason.empty()) {
    auto [text, rest] = reason.split("{{");
    pattern += llvm::Regex::escape(text) + rest.split("}}").first.str();
    reason = rest.split("}}").second;
  }
  return reduce({}, command + " 2>&1 | grep -qE -e " + quoteForShell(pattern),
                reduceFreely);
}

StringRef BackendIr::getStreamingStart() const {
  return StringRef(original).contains("aarch64_pstate_sm_body") ? "smstart"
                                                                : ",@function";
}

std::string BackendIr::reduceInstruction(StringRef pattern) const {
  return reduce({},
                "grep -qE 'aarch64_pstate_sm_(body|enabled)' \"$1\" && "
                "compile <\"$1\" | tr '\\t' ' ' | sed -n '/" +
                    getStreamingStart().str() + "/,$p' | grep -qE -e " +
                    quoteForShell(pattern),
                reduceFreely);
}

std::string BackendIr::reduceWrongCode(const CheckedCall &call,
                                       Lengths lengths) const {
  const Case &theCase = judged.theCase;
  auto describe = [](Target target, unsigned level, Lengths each) {
    return quoteForShell(llvm::formatv("{0} {1} {2}",
                                       target == Target::Sme ? "sme" : "host",
                                       level, getEmulatedCpu(each))
                             .str());
  };
  Target target = theCase.machine.target;
  Target other = target == Target::Sme ? Target::Host : Target::Sme;
  unsigned level = theCase.machine.optLevel;
  std::string common = runFunction.str();
  for (Target each : {target, other}) {
    MachineSettings machine =
        each == target ? theCase.machine : MachineSettings();
    // `run` gives the level.
    std::vector<std::string> words = getLlcFlags(getCompiledMachine(
        machine, each,
        each == target ? judged.judgement.coverage : Coverage()));
    common += llvm::formatv("llc_{0}() {{ limit llc {1} \"$@\"; }\n",
                            each == Target::Sme ? "sme" : "host",
                            joinForShell(ArrayRef(words).drop_front()));
  }
  common += llvm::formatv("bad={0} entry={1} qemu={2} runtime={3} "
                          "utils={4}/../lib/libmlir_c_runner_utils.so\n",
                          describe(target, level, lengths),
                          quoteForShell(theCase.entry),
                          quoteForShell(options.tools.qemu),
                          quoteForShell(getInstalledPath(testRuntimePath)),
                          quoteForShell(getLlvmToolsFolder()));
  std::string candidates =
      llvm::join_items(" ", "set --", describe(other, level, lengths),
                       describe(target, level == 0 ? 2 : 0, lengths),
                       describe(target, level, {lengths.svl, lengths.svl}));
  return reduce({{"common.sh", common},
                 {"main.mlir", buildDriver(theCase, theCase.entry, call).text}},
                isMiscompiled, candidates + reduceKeepingValues.str());
}

std::string BackendIr::compile(StringRef ir) const {
  return runScript({{"test.ll", ir.str()}},
                   "compile -asm-verbose=false <test.ll | "
                   "sed -n '/^[^.[:space:]].*:$/,/^.Lfunc_end/p' | "
                   "sed '/^.Lfunc_end/,$d'");
}
