#include "fuzz/export/StandIns.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

namespace {
struct StandIn {
  StringLiteral pass;
  /// Of the script's sequence and of its part.
  StringLiteral name;
  StringLiteral body;

  std::string getPart() const { return name.str() + ".mlir"; }
  std::string getPasses() const {
    return "transform-preload-library{transform-library-paths=" + getPart() +
           "},transform-interpreter{entry-point=" + name.str() + "}";
  }
};
} // namespace

static constexpr StandIn standIns[] = {
    {"tilefuzz-decompose", "decompose", R"(
    %packs = transform.structured.match ops{["linalg.pack"]} in %root
      : (!transform.any_op) -> !transform.op<"linalg.pack">
    transform.structured.lower_pack %packs {lowerPadLikeWithInsertSlice = false}
      : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">,
         !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    %unpacks = transform.structured.match ops{["linalg.unpack"]} in %root
      : (!transform.any_op) -> !transform.op<"linalg.unpack">
    transform.structured.lower_unpack %unpacks {lowerUnpadLikeWithExtractSlice = false}
      : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">,
         !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">,
         !transform.op<"tensor.extract_slice">)
    %softmaxes = transform.structured.match ops{["linalg.softmax"]} in %root
      : (!transform.any_op) -> !transform.any_op
    transform.structured.decompose_interface %softmaxes
      : (!transform.any_op) -> !transform.any_op)"},
    {"tilefuzz-prepare-vectors", "prepare_vectors", R"(
    transform.apply_patterns to %root {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.sink_ops
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.apply_patterns to %root {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = "outerproduct"
      transform.apply_patterns.vector.lower_scan
    } : !transform.any_op)"},
};

static constexpr const char *scriptFormat =
    R"(module attributes {{transform.with_named_sequence} {{
  transform.named_sequence @{0}(%root: !transform.any_op {{transform.readonly}) {{{1}
    transform.yield
  }
})";

std::vector<std::string>
tilefuzz::useStandIns(std::vector<std::string> lowering) {
  for (const StandIn &standIn : standIns)
    replace(lowering, standIn.pass.str(), standIn.getPasses());
  return lowering;
}

std::optional<std::string> tilefuzz::findStandInScript(StringRef step) {
  for (const StandIn &standIn : standIns)
    if (step == standIn.pass || step == standIn.getPasses())
      return formatv(scriptFormat, "__transform_main", standIn.body);
  return std::nullopt;
}

void tilefuzz::addStandInParts(LitTest &test) {
  for (const StandIn &standIn : standIns) {
    auto runsIt = [&](const Pipe &pipe) {
      return any_of(pipe, [&](StringRef stage) {
        return stage.contains(standIn.getPasses());
      });
    };
    if (any_of(test.commands, runsIt))
      test.parts.emplace_back(
          standIn.getPart(), formatv(scriptFormat, standIn.name, standIn.body));
  }
}

bool tilefuzz::isStandInPart(StringRef name) {
  return any_of(standIns,
                [&](const StandIn &each) { return each.getPart() == name; });
}
