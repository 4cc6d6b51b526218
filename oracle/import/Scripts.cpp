#include "oracle/import/Scripts.h"

#include "oracle/case/CaseFormat.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace tilefuzz;

constexpr StringLiteral scriptMark = "transform.with_named_sequence";

static OwningOpRef<ModuleOp> createScriptModule(Location location) {
  OwningOpRef<ModuleOp> script = ModuleOp::create(location);
  (*script)->setAttr(scriptMark, UnitAttr::get(location.getContext()));
  return script;
}

void Scripts::takeFrom(ModuleOp module) {
  OwningOpRef<ModuleOp> script = createScriptModule(module.getLoc());
  for (Operation &op : llvm::make_early_inc_range(*module.getBody())) {
    if (op.getName().getDialectNamespace() == "transform") {
      op.moveBefore(script->getBody(), script->getBody()->end());
    } else if (auto nested = dyn_cast<ModuleOp>(op)) {
      takeFrom(nested);
      if (nested.getBody()->empty())
        nested.erase();
    }
  }
  module->removeAttr(scriptMark);
  if (!script->getBody()->empty())
    modules.push_back(std::move(script));
}

Scripts Scripts::clone() const {
  Scripts copy;
  for (const OwningOpRef<ModuleOp> &module : modules)
    copy.modules.emplace_back(module.get().clone());
  return copy;
}

static bool hasBody(Operation *op) {
  auto function = dyn_cast_if_present<FunctionOpInterface>(op);
  return function && !function.isExternal();
}

void Scripts::link(const Scripts &library) {
  if (modules.empty() && !library.empty())
    modules.push_back(createScriptModule(library.modules[0].get().getLoc()));
  for (OwningOpRef<ModuleOp> &script : modules) {
    for (const OwningOpRef<ModuleOp> &source : library.modules) {
      for (auto sequence : source.get().getOps<FunctionOpInterface>()) {
        Operation *existing = script->lookupSymbol(sequence.getNameAttr());
        if (hasBody(existing))
          continue;
        if (existing)
          existing->erase();
        script->push_back(sequence->clone());
      }
    }
  }
}

static void renameSequence(ModuleOp script, StringRef from, StringRef to) {
  Operation *sequence = script.lookupSymbol(from);
  if (!sequence)
    return;
  std::string name = to.str();
  while (script.lookupSymbol(name))
    name += '_';
  // The name is free, which is all that renaming asks.
  (void)SymbolTable(script).rename(sequence, name);
}

static void startFromTag(FunctionOpInterface sequence, StringRef tag) {
  if (sequence.getNumArguments() == 0)
    return;
  Value root = sequence.getArgument(0);
  OpBuilder builder(sequence.getFunctionBody());
  DictionaryAttr wanted = builder.getDictionaryAttr(
      builder.getNamedAttr("transform.target_tag", builder.getStringAttr(tag)));
  Operation *match = builder.create(
      sequence.getLoc(), builder.getStringAttr("transform.structured.match"),
      root, root.getType(), builder.getNamedAttr("op_attrs", wanted));
  root.replaceAllUsesExcept(match->getResult(0), match);
}

std::optional<Step> Scripts::makeStep(StringRef entry,
                                      StringRef payloadTag) const {
  for (const OwningOpRef<ModuleOp> &module : modules) {
    if (!hasBody(module.get().lookupSymbol(entry)))
      continue;
    OwningOpRef<ModuleOp> script = module.get().clone();
    if (entry != mainSequence) {
      renameSequence(*script, mainSequence, "default_main");
      renameSequence(*script, entry, mainSequence);
    }
    if (!payloadTag.empty())
      startFromTag(script->lookupSymbol<FunctionOpInterface>(mainSequence),
                   payloadTag);
    return makeScriptStep(*script);
  }
  return std::nullopt;
}

static bool countsOnPayloadSize(Operation *op) {
  StringRef name = op->getName().stripDialect();
  // A match wants exactly one op to search in, which only the root is sure of.
  if (name == "structured.match")
    return !isa<BlockArgument>(op->getOperand(0));
  return llvm::is_contained({"split_handle", "num_associations", "replicate",
                             "loop.fuse_sibling", "func.cast_and_call",
                             "func.replace_func_signature",
                             "structured.fuse_into_containing_op",
                             "structured.continuous_tile_sizes"},
                            name);
}

bool Scripts::needAllFunctions() const {
  return llvm::any_of(modules, [](const OwningOpRef<ModuleOp> &script) {
    return script.get()
        ->walk([](Operation *op) {
          return countsOnPayloadSize(op) ? WalkResult::interrupt()
                                         : WalkResult::advance();
        })
        .wasInterrupted();
  });
}
