#include "oracle/compiler/OlderForms.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace tilefuzz;

template <typename OpType>
static bool isOp(Operation *op) {
  return isa<OpType>(op);
}

template <typename OpType>
static bool hasOwnMaps(Operation *op) {
  auto contraction = dyn_cast<OpType>(op);
  return contraction && contraction.hasUserDefinedMaps();
}

/// The body of a map has gained an argument for its output.
static void addOutputToMap(Operation *op) {
  auto map = dyn_cast<linalg::MapOp>(op);
  if (map && !map.getMapper().empty() &&
      map.getMapper().getNumArguments() == map.getInputs().size())
    map.getMapper().addArgument(getElementTypeOrSelf(map.getInit()),
                                op->getLoc());
}

ArrayRef<OlderForm> tilefuzz::getOlderForms() {
  static const OlderForm forms[] = {
      {.name = "linalg.map",
       .sample = R"(func.func @f(%a: memref<f32>) {
         linalg.map ins(%a : memref<f32>) outs(%a : memref<f32>)
             (%x: f32, %out: f32) { linalg.yield %x : f32 }
         return
       })",
       .needsGeneralizing = isOp<linalg::MapOp>,
       .upgrade = addOutputToMap},
      {.name = "linalg.elementwise",
       .sample = R"(func.func @f(%a: memref<4xf32>) {
         linalg.elementwise kind=#linalg.elementwise_kind<abs>
             ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
         return
       })",
       .needsGeneralizing = isOp<linalg::ElementwiseOp>},
      {.name = "linalg.contract",
       .sample = R"(#i = affine_map<(i) -> (i)>
       func.func @f(%a: memref<4xf32>, %b: memref<f32>) {
         linalg.contract indexing_maps = [#i, #i, affine_map<(i) -> ()>]
             ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%b : memref<f32>)
         return
       })",
       .needsGeneralizing = isOp<linalg::ContractOp>},
      {.name = "maps of linalg.matmul",
       .sample = R"(func.func @f(%a: memref<4x4xf32>) {
         linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>,
             affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
             ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>)
             outs(%a : memref<4x4xf32>)
         return
       })",
       .needsGeneralizing = hasOwnMaps<linalg::MatmulOp>},
      {.name = "maps of batched matmuls",
       .sample = R"(func.func @f(%a: memref<2x2x2xf32>) {
         linalg.batch_matmul indexing_maps = [
             affine_map<(b, m, n, k) -> (b, k, m)>,
             affine_map<(b, m, n, k) -> (b, k, n)>,
             affine_map<(b, m, n, k) -> (b, m, n)>]
             ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>)
             outs(%a : memref<2x2x2xf32>)
         return
       })",
       .needsGeneralizing =
           [](Operation *op) {
             return hasOwnMaps<linalg::BatchMatmulOp>(op) ||
                    hasOwnMaps<linalg::BatchReduceMatmulOp>(op);
           }},
      {.name = "linalg.pack",
       .sample = R"(func.func @f(%a: tensor<4xf32>, %b: tensor<2x2xf32>) {
         %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b
             : tensor<4xf32> -> tensor<2x2xf32>
         return
       })",
       .toOlder = {{"pack", R"(linalg\.((un)?pack[ "]))", R"(tensor.\1)"}},
       .fromOlder = {{"pack", R"(tensor\.((un)?pack[ "]))", R"(linalg.\1)"}}},
      {.name = "bufferization.to_buffer",
       .sample = R"(func.func @f(%a: tensor<f32>) {
         %r = bufferization.to_buffer %a : tensor<f32> to memref<f32>
         return
       })",
       .toOlder = {{"to_buffer", R"(\.to_buffer )", ".to_memref "}},
       .fromOlder = {{"to_memref", R"(\.to_memref )", ".to_buffer "}}},
      {.name = "types of bufferization.to_tensor",
       .sample = R"(func.func @f(%a: memref<f32>) {
         %r = bufferization.to_tensor %a : memref<f32> to tensor<f32>
         return
       })",
       .toOlder = {{"to_tensor", R"((\.to_tensor .*) to tensor<.*$)", R"(\1)"},
                   {"to_memref", R"((\.to_memref .*: )tensor<.*> to )",
                    R"(\1)"}},
       .fromOlder = {{"to_tensor", R"((\.to_tensor .* : memref<([^,>]*).*)$)",
                      R"(\1 to tensor<\2>)"},
                     {"to_buffer", R"((\.to_buffer .* : )(memref<([^,>]*)))",
                      R"(\1tensor<\3> to \2)"}}},
      {.name = "ops that are gone",
       .fromOlder =
           {{"vector.splat",
             R"(vector\.splat (%[^ ]+) : (vector<(.*[]0-9]x)?(.+)>))",
             R"(vector.broadcast \1 : \4 to \2)"},
            {"vector.extractelement",
             R"(vector\.extractelement ([^[]+\[(%[^ ]+)?)( : index)?\] : )"
             R"((vector<(.*[]0-9]x)?(.+)>))",
             R"(vector.extract \1] : \6 from \4)"},
            {"vector.insertelement",
             R"(vector\.insertelement ([^[]+\[(%[^ ]+)?)( : index)?\] : )"
             R"((vector<(.*[]0-9]x)?(.+)>))",
             R"(vector.insert \1] : \6 into \4)"},
            {"linalg.matmul_transpose_a", R"(linalg\.matmul_transpose_a )",
             "linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, "
             "affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, "
             "n)>] "},
            {"linalg.matmul_transpose_b", R"(linalg\.matmul_transpose_b )",
             "linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, "
             "affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, "
             "n)>] "}}},
  };
  return forms;
}

void tilefuzz::rewriteFromOlder(ModuleOp module,
                                const std::set<std::string> &names) {
  for (const OlderForm &form : getOlderForms())
    if (form.upgrade && names.contains(form.name.str()))
      module.walk(form.upgrade);
}

OwningOpRef<ModuleOp>
tilefuzz::rewriteForOlder(ModuleOp module, const std::set<std::string> &names) {
  auto needsGeneralizing = [&](Operation *op) {
    return llvm::any_of(getOlderForms(), [&](const OlderForm &form) {
      return form.needsGeneralizing && names.contains(form.name.str()) &&
             form.needsGeneralizing(op);
    });
  };
  if (names.empty())
    return nullptr;
  OwningOpRef<ModuleOp> older = module.clone();
  IRRewriter rewriter(module.getContext());
  older->walk([&](linalg::LinalgOp op) {
    if (!needsGeneralizing(op))
      return;
    // A script finds its op by an attribute.
    auto marks = llvm::to_vector(op->getDiscardableAttrs());
    rewriter.setInsertionPoint(op);
    FailureOr<linalg::GenericOp> generic =
        linalg::generalizeNamedOp(rewriter, op);
    for (NamedAttribute mark : marks)
      if (succeeded(generic) && !mark.getName().strref().starts_with("linalg."))
        (*generic)->setAttr(mark.getName(), mark.getValue());
  });
  return older;
}

static std::string respell(StringRef text, const std::set<std::string> &names,
                           std::vector<Respelling> OlderForm::*direction) {
  std::string result = text.str();
  for (const OlderForm &form : getOlderForms()) {
    if (!names.contains(form.name.str()))
      continue;
    for (const Respelling &rule : form.*direction) {
      if (!StringRef(result).contains(rule.word))
        continue;
      llvm::Regex pattern(rule.pattern);
      std::vector<std::string> lines;
      for (StringRef line : llvm::split(result, '\n')) {
        std::string &changed = lines.emplace_back();
        for (SmallVector<StringRef> groups;
             line.contains(rule.word) && pattern.match(line, &groups);) {
          size_t end = groups[0].end() - line.data();
          changed += pattern.sub(rule.replacement, line.take_front(end));
          line = line.drop_front(end);
        }
        changed += line;
      }
      result = llvm::join(lines, "\n");
    }
  }
  return result;
}

std::string tilefuzz::respellForOlder(StringRef text,
                                      const std::set<std::string> &names) {
  return respell(text, names, &OlderForm::toOlder);
}

std::string tilefuzz::respellFromOlder(StringRef text,
                                       const std::set<std::string> &names) {
  return respell(text, names, &OlderForm::fromOlder);
}

std::string
tilefuzz::dropLackedOptions(StringRef step,
                            llvm::function_ref<bool(StringRef)> isLacked) {
  std::string text = step.str();
  while (isLacked(text)) {
    size_t end = text.rfind('}');
    if (end == std::string::npos)
      return "";
    size_t start = text.find_last_of(" {", end);
    text.erase(start, end - start + (text[start] == '{'));
  }
  return text;
}
