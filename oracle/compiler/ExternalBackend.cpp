#include "oracle/compiler/ExternalBackend.h"

#include "oracle/compiler/Batch.h"
#include "oracle/compiler/JointCode.h"
#include "oracle/support/Text.h"

#include "oracle/compiler/OptProgram.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include <set>

using namespace llvm;
using namespace tilefuzz;

static ToolCall makeTranslation(const BackendPrograms &programs,
                                std::string lowered, double seconds) {
  return {{programs.translate, "--mlir-to-llvmir"},
          std::move(lowered),
          "",
          "",
          programs.batching,
          seconds};
}

Error tilefuzz::probe(BackendPrograms &programs, double seconds) {
  programs.batching = Batching::Translation;
  ToolCall call =
      makeTranslation(programs, "llvm.func @f() { llvm.return }", seconds);
  std::optional<ToolRun> run = runTogether({call, call}).back();
  if (!run) {
    programs.batching = Batching::None;
    run = runAlone(call);
  }
  if (run->declined())
    return createStringError(
        "'" + programs.translate +
        "' does not work as an mlir-translate: " + run->getComplaint());
  return Error::success();
}

Result<std::string> ExternalBackend::translate(std::string lowered) {
  ToolCall call = makeTranslation(programs, std::move(lowered), seconds);
  ToolRun run = caller(call);
  if (run.succeeded())
    return std::move(run.output);
  if (!run.declined())
    return run.explainLoss(call, frames);
  // Its verifier speaks without a place in the input.
  if (!StringRef(run.errors).contains("error: "))
    return Failure{Verdict::InvalidIr, generalizeMessage(run.getComplaint()),
                   "the LLVM IR fails its verifier: " + run.getComplaint()};
  return Failure::unsupported("the lowering left IR that LLVM cannot take: " +
                              run.getComplaint());
}

/// An older LLVM only warns of a CPU or a feature that it does not know.
static std::optional<Failure> findUnknownTarget(const ToolCall &call,
                                                const ToolRun &run) {
  static const Regex warning("'[^']*' is not a recognized (processor|feature)");
  SmallVector<StringRef> groups;
  if (!warning.match(run.errors, &groups))
    return std::nullopt;
  return Failure{Verdict::Unsupported, lackedFeatureCause.str(),
                 call.command.front() +
                     " does not know the target: " + groups[0].str()};
}

Result<std::string> ExternalBackend::optimize(std::string code,
                                              const MachineSettings &machine,
                                              Bisection &bisection) {
  if (std::optional<std::string> reason = findForbiddenPass(machine.llvmPasses))
    return Failure::unsupported(*reason);
  if (programs.optimizer.empty())
    return Failure{Verdict::Unsupported, lackedFeatureCause.str(),
                   "LLVM's passes cannot run: the toolchain has no opt"};
  ToolCall call{{programs.optimizer}, std::move(code)};
  call.seconds = seconds;
  append_range(call.command, getOptFlags(machine));
  if (bisection.limit)
    call.command.push_back("-opt-bisect-limit=" + utostr(*bisection.limit));
  ToolRun run = caller(call);
  // "BISECT: running pass (3) instcombine on kernel"
  for (StringRef line : split(run.errors, '\n'))
    if (line.starts_with("BISECT: running pass ("))
      bisection.passes.emplace_back(
          line.split(") ").second.split(" on ").first);
  if (std::optional<Failure> failure = findUnknownTarget(call, run))
    return *failure;
  if (run.succeeded())
    return std::move(run.output);
  if (run.declined())
    return Failure::unsupported("the LLVM passes cannot run: " +
                                run.getComplaint());
  crashedPass = StringRef(run.errors)
                    .rsplit("Running pass \"")
                    .second.take_until(
                        [](char each) { return each == '"' || each == '<'; });
  return run.explainLoss(call, frames);
}

Result<std::string>
ExternalBackend::generateCode(std::string code, const MachineSettings &machine,
                              CodeForm form) {
  for (const std::string &flag : machine.backendFlags)
    if (std::optional<std::string> complaint = findBadBackendFlag(flag))
      return Failure::unsupported(*complaint);
  ToolCall call{{programs.llc,
                 form == CodeForm::Object ? "-filetype=obj" : "-filetype=asm"}};
  append_range(call.command, getLlcFlags(machine));
  if (form == CodeForm::Object && canJoinCode(code))
    call.batching = Batching::Code;
  call.input = std::move(code);
  call.seconds = seconds;
  ToolRun run = caller(call);
  for (StringRef flag : machine.backendFlags)
    if (StringRef(run.errors)
            .contains(
                ("Unknown command line argument '-" + flag.ltrim('-')).str()))
      return Failure{Verdict::Unsupported, lackedFlagCause.str(), flag.str()};
  if (std::optional<Failure> failure = findUnknownTarget(call, run))
    return *failure;
  if (run.succeeded())
    return std::move(run.output);
  if (!run.declined())
    return run.explainLoss(call, frames);
  if (StringRef(run.errors).contains("input module cannot be verified")) {
    StringRef complaint = StringRef(run.errors).split('\n').first;
    return Failure{Verdict::InvalidIr, generalizeMessage(complaint),
                   ("the LLVM IR fails its verifier: " + complaint).str()};
  }
  return Failure::refused("the LLVM backend declined: " + run.getComplaint());
}

/// The types and the heads of functions, with only those attributes that have
/// quotes, which any version reads.
static std::string makeOutline(StringRef code) {
  static const Regex group(" #[0-9]+");
  std::string outline;
  for (StringRef line : split(code, '\n')) {
    bool defines = line.starts_with("define ");
    // The parameters of intrinsics have attributes that come and go.
    if (defines || (line.starts_with("declare ") &&
                    (!line.contains("@llvm.") || line.contains("()")))) {
      SmallVector<StringRef> groups;
      outline += line.rsplit(')').first.str() + ")";
      outline += group.match(line.rsplit(')').second, &groups) ? groups[0] : "";
      outline += defines ? " { unreachable }\n" : "\n";
    } else if (line.starts_with("attributes #")) {
      outline +=
          line.split('{').first.str() + "{ nounwind " +
          line.rsplit('}')
              .first.drop_until([](char character) { return character == '"'; })
              .str() +
          "}\n";
    } else if (line.starts_with("%") && line.contains(" = type ")) {
      outline += line.str() + "\n";
    }
  }
  return outline;
}

static std::string printName(const Function &function) {
  std::string name;
  raw_string_ostream stream(name);
  function.printAsOperand(stream, /*PrintType=*/false);
  return name;
}

/// `text` with `to` wherever `from` is a whole name.
static std::string renameSymbol(StringRef text, StringRef from, StringRef to) {
  std::string renamed;
  for (size_t at = 0; (at = text.find(from)) != StringRef::npos;) {
    StringRef rest = text.drop_front(at + from.size());
    bool goesOn = !rest.empty() && (isAlnum(rest.front()) ||
                                    StringRef("_.$-").contains(rest.front()));
    renamed += text.take_front(at);
    // A quote within a string is written as an escape.
    bool isInString =
        StringRef(renamed).rsplit('\n').second.count('"') % 2 == 1;
    renamed += goesOn || isInString ? from : to;
    text = rest;
  }
  return renamed + text.str();
}

static std::string replaceAttributes(StringRef code,
                                     const std::string &function,
                                     AttributeSet attributes) {
  std::string changed;
  for (StringRef line : split(code, '\n'))
    changed += line.starts_with("define ") && line.contains(function + "(")
                   ? line.rsplit(')').first.str() + ") " +
                         attributes.getAsString() + " {\n"
                   : line.str() + "\n";
  return changed;
}

Result<std::string>
tilefuzz::extendCode(StringRef code,
                     function_ref<std::optional<Failure>(Module &)> extend) {
  LLVMContext context;
  SMDiagnostic error;
  std::unique_ptr<Module> module =
      parseAssemblyString(makeOutline(code), error, context);
  if (!module)
    return Failure::unsupported(
        ("LLVM 22 cannot read the signatures in the LLVM IR: " +
         error.getMessage())
            .str());
  struct Original {
    WeakVH function;
    std::string name;
    bool wasDefined;
    AttributeSet attributes;
  };
  std::vector<Original> originals;
  for (Function &function : *module)
    originals.push_back({&function, printName(function),
                         !function.isDeclaration(),
                         function.getAttributes().getFnAttrs()});
  if (std::optional<Failure> failure = extend(*module))
    return *failure;

  // Of the two lines that introduce a function, one has to go.
  std::string theirs = code.str();
  std::set<std::string> keptByThem;
  std::set<std::string> definedByUs;
  // The longest goes first, so that no new name is taken for an old one.
  llvm::sort(originals, [](const Original &left, const Original &right) {
    return left.name.size() > right.name.size();
  });
  for (auto &[value, name, wasDefined, attributes] : originals) {
    auto *function = dyn_cast_if_present<Function>(&*value);
    if (!function)
      continue;
    theirs = renameSymbol(theirs, name, printName(*function));
    if (AttributeSet now = function->getAttributes().getFnAttrs();
        wasDefined && now != attributes)
      theirs = replaceAttributes(theirs, printName(*function), now);
    if (wasDefined)
      function->deleteBody();
    (function->isDeclaration() ? keptByThem : definedByUs)
        .insert(printName(*function));
  }
  auto declares = [](StringRef line, const std::set<std::string> &names) {
    return line.starts_with("declare ") &&
           any_of(names, [&](const std::string &name) {
             return line.contains(name + "(");
           });
  };
  std::string ours = printCode(*module);
  std::string joint;
  for (StringRef line : split(theirs, '\n'))
    if (!declares(line, definedByUs))
      joint += line.str() + "\n";
  for (StringRef line : split(ours, '\n'))
    if (!declares(line, keptByThem) && !line.starts_with("source_filename") &&
        !line.starts_with("%"))
      joint += replaceAll(line, " #", " #9999") + "\n";
  return joint;
}
