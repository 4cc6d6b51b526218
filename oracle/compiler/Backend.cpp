#include "oracle/compiler/Backend.h"

#include "oracle/case/Context.h"

#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace tilefuzz;

Result<std::unique_ptr<Module>> tilefuzz::translate(mlir::ModuleOp module,
                                                    LLVMContext &context) {
  ErrorCollector errors(*module.getContext());
  std::unique_ptr<Module> translated = mlir::translateModuleToLLVMIR(
      module, context, "kernel", /*disableVerification=*/true);
  if (!translated)
    return Failure::unsupported("the lowering left IR that LLVM cannot take: " +
                                errors.getFirst());
  if (std::optional<Failure> failure = findInvalidity(*translated))
    return *failure;
  return translated;
}

std::string tilefuzz::printCode(const Module &module) {
  std::string text;
  raw_string_ostream(text) << module;
  return text;
}

std::optional<Failure> tilefuzz::findInvalidity(const Module &module) {
  std::string complaint;
  raw_string_ostream stream(complaint);
  if (!verifyModule(module, &stream))
    return std::nullopt;
  return Failure{Verdict::InvalidIr, generalizeMessage(complaint),
                 "the LLVM IR fails its verifier: " + complaint};
}

std::vector<std::string> tilefuzz::getLlcFlags(const MachineSettings &machine) {
  std::vector<std::string> flags{"-O" + std::to_string(machine.optLevel),
                                 "-relocation-model=pic"};
  append_range(flags, getTargetFlags(machine));
  for (StringRef flag : machine.backendFlags)
    flags.push_back("-" + flag.ltrim('-').str());
  return flags;
}

/// A target machine reads some flags once, so each set of flags gets its own.
TargetMachine *tilefuzz::getTargetMachine(const MachineSettings &machine) {
  static std::map<std::string, std::unique_ptr<TargetMachine>> machines;
  if (machines.empty()) {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    InitializeAllAsmPrinters();
    InitializeAllAsmParsers();
  }
  Triple triple(getTriple(machine.target));
  std::unique_ptr<TargetMachine> &cached =
      machines[join(getLlcFlags(machine), " ")];
  std::string error;
  if (!cached)
    if (const llvm::Target *target =
            TargetRegistry::lookupTarget(triple, error))
      cached.reset(target->createTargetMachine(
          triple, machine.cpu, getFeatures(machine), {}, Reloc::PIC_,
          std::nullopt, *CodeGenOpt::getLevel(machine.optLevel)));
  return cached.get();
}

/// Sets one of LLVM's global options, and returns it.
static Result<cl::Option *> setFlag(StringRef flag) {
  auto [name, value] = flag.ltrim('-').split('=');
  cl::Option *option = cl::getRegisteredOptions().lookup(name);
  if (!option)
    return Failure::unsupported(
        ("LLVM has no backend flag '" + flag + "'").str());
  // A case file must not be able to make LLVM read or write files.
  bool namesFile =
      any_of(ArrayRef<StringRef>{"file", "path", "dir", "output"},
             [&](StringRef word) { return name.contains(word); }) ||
      value.find_first_of("/.") != StringRef::npos;
  if (namesFile || option->addOccurrence(0, name, value)) {
    option->reset();
    return Failure::unsupported(
        ("the backend flag '" + flag + "' cannot be used").str());
  }
  return option;
}

std::optional<std::string> tilefuzz::findBadBackendFlag(StringRef flag) {
  Result<cl::Option *> option = setFlag(flag);
  if (!option)
    return option.failure().message;
  (*option)->reset();
  return std::nullopt;
}

static void keepFirstError(const DiagnosticInfo *diagnostic, void *text) {
  auto &first = *static_cast<std::string *>(text);
  if (diagnostic->getSeverity() != DS_Error || !first.empty())
    return;
  raw_string_ostream stream(first);
  DiagnosticPrinterRawOStream printer(stream);
  diagnostic->print(printer);
}

Result<std::string> tilefuzz::generateCode(Module &module,
                                           const MachineSettings &machine,
                                           CodeForm form) {
  std::vector<cl::Option *> changed;
  scope_exit restore([&] {
    for (cl::Option *option : changed)
      option->reset();
    module.getContext().setDiagnosticHandlerCallBack(nullptr);
  });
  for (const std::string &flag : machine.backendFlags) {
    Result<cl::Option *> option = setFlag(flag);
    if (!option)
      return option.failure();
    changed.push_back(*option);
  }
  TargetMachine *target = getTargetMachine(machine);
  if (!target)
    return Failure::unsupported("this LLVM was built without the target");
  module.setTargetTriple(target->getTargetTriple());
  module.setDataLayout(target->createDataLayout());

  std::string error;
  module.getContext().setDiagnosticHandlerCallBack(keepFirstError, &error);
  SmallString<0> code;
  raw_svector_ostream stream(code);
  legacy::PassManager passes;
  target->addPassesToEmitFile(passes, stream, nullptr,
                              form == CodeForm::Object
                                  ? CodeGenFileType::ObjectFile
                                  : CodeGenFileType::AssemblyFile);
  passes.run(module);
  if (!error.empty())
    return Failure::refused("the LLVM backend declined: " + error);
  return code.str().str();
}

void tilefuzz::prepareBackend() {
  LLVMContext context;
  Module module("empty", context);
  auto *function =
      Function::Create(llvm::FunctionType::get(llvm::Type::getVoidTy(context),
                                               /*isVarArg=*/false),
                       Function::ExternalLinkage, "empty", module);
  ReturnInst::Create(context, BasicBlock::Create(context, "", function));
  std::ignore = generateCode(module, {});
}
