include "mlir/Pass/PassBase.td"

def RemarksOption
    : Option<"remarks", "remarks", "bool", /*default=*/"false",
             "Give the reason for each rewrite that is declined, as a remark">;

def MayAliasArgsOption
    : Option<"mayAliasArgs", "may-alias-args", "bool", /*default=*/"false",
             "Do not assume that distinct memref arguments are disjoint">;

include "fuse-buffers/FuseBuffers.td"
include "fuse-slices/FuseSlices.td"
include "hoist-accumulators/HoistAccumulators.td"
include "hoist-buffers/HoistBuffers.td"
include "promote-views/PromoteViews.td"
include "vectorize/Vectorize.td"
