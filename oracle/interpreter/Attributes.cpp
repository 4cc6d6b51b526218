// The inherent attributes that the interpreter has an account of. Any other
// makes its op unsupported, so that a new one is never ignored.

#include "oracle/interpreter/Decoder.h"

#include "llvm/ADT/StringExtras.h"

namespace tilefuzz::interp {

namespace {
struct KnownAttributes {
  /// The name of a dialect, or of an op.
  llvm::StringLiteral owner;
  llvm::StringLiteral names;
};
} // namespace

/// The decoders read these.
static constexpr KnownAttributes modelledAttributes[] = {
    {"affine", "condition lowerBoundMap lowerBoundsGroups lowerBoundsMap map "
               "reductions static_basis step steps upperBoundMap "
               "upperBoundsGroups upperBoundsMap"},
    {"arith", "fastmath isExact overflowFlags predicate roundingmode value"},
    {"arm_sme", "kind layout tile_id tile_mask type_size"},
    {"arm_sve", "lane"},
    {"bufferization", "read_only writable"},
    {"cf", "case_operand_segments case_values msg"},
    {"func", "callee"},
    {"gpu", "mode warp_size"},
    {"index", "pred value"},
    {"linalg", "cast dilations dim dimension dimensions indexing_maps "
               "inner_dims_pos iterator_types kind outer_dims_perm "
               "permutation static_inner_tiles strides"},
    {"math", "fastmath"},
    {"memref", "alignment kind name permutation reassociation static_offsets "
               "static_output_shape static_sizes static_strides"},
    {"scf", "cases staticLowerBound staticStep staticUpperBound unsignedCmp"},
    {"tensor",
     "dim gather_dims reassociation scatter_dims static_high static_low "
     "static_offsets static_output_shape static_sizes static_strides unique"},
    {"test", "constant dim max min scalable smax smin type umax umin "
             "vscale_max vscale_min"},
    {"ub", "value"},
    {"vector", "alignment in_bounds inclusive indexing_maps iterator_types "
               "kind mask mask_dim_sizes offsets permutation permutation_map "
               "pos reduction_dim reduction_dims sizes static_position"},
    {"vector.print", "punctuation stringLiteral"},
    {"vector.reduction", "fastmath"},
};

/// These change no value: they are hints, or the verifier fixes them.
static constexpr KnownAttributes inertAttributes[] = {
    {"affine.prefetch", "isDataCache isWrite localityHint"},
    {"bufferization", "memory_space restrict"},
    {"cf.cond_br", "branch_weights"},
    {"func.call", "arg_attrs no_inline res_attrs"},
    {"gpu.barrier", "address_spaces"},
    {"linalg.generic", "doc"},
    {"memref", "isDataCache isWrite localityHint nontemporal"},
    {"scf", "mapping no_inline"},
    {"tensor.pad", "nofold"},
    {"test.compare", "cmp compose lhs_map rhs_map"},
    {"vector", "nontemporal strides"},
};

static bool isKnownAttribute(OperationName op, StringRef name) {
  auto lists = [&](const KnownAttributes &known) {
    return (known.owner == op.getDialectNamespace() ||
            known.owner == op.getStringRef()) &&
           llvm::is_contained(llvm::split(known.names, ' '), name);
  };
  return name == "operandSegmentSizes" ||
         llvm::any_of(modelledAttributes, lists) ||
         llvm::any_of(inertAttributes, lists);
}

std::optional<std::string> findUnmodelledAttribute(Operation *op) {
  OperationName name = op->getName();
  thread_local DenseMap<TypeID, std::vector<std::string>> unknownByOp;
  auto [entry, isNew] = unknownByOp.try_emplace(name.getTypeID());
  if (isNew)
    for (StringAttr attribute : name.getAttributeNames())
      if (!isKnownAttribute(name, attribute))
        entry->second.push_back(attribute.str());
  for (const std::string &attribute : entry->second)
    if (op->getAttr(attribute))
      return ("attribute '" + attribute + "' of op '" + name.getStringRef() +
              "'")
          .str();
  return std::nullopt;
}

} // namespace tilefuzz::interp
