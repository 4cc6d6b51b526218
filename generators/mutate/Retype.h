// Changes the types of values, and mends the types that follow from them.

#ifndef TILEFUZZ_GENERATORS_MUTATE_RETYPE_H
#define TILEFUZZ_GENERATORS_MUTATE_RETYPE_H

#include "mlir/IR/BuiltinOps.h"

#include <set>

namespace tilefuzz {

/// Every block argument and result.
std::vector<mlir::Value> findValues(mlir::ModuleOp program);
/// The static sizes in their types.
std::set<int64_t> findSizes(mlir::ModuleOp program);
/// Empty for a scalar, an unranked type or a scalable vector, whose shape says
/// which registers hold it.
llvm::ArrayRef<int64_t> getChangeableShape(mlir::Type type);

/// Changes the type of `value`, and of the constant that gives it.
void retype(mlir::Value value, mlir::Type type);

/// Whether the body of `op` follows from its name, types and attributes.
bool hasImpliedBody(mlir::Operation *op);
/// Makes such a body anew. Types that do not suit the op leave it invalid.
void buildImpliedBody(mlir::Operation *op);

/// Mends the results of subviews, loops and ops with destinations, and the
/// signatures of functions.
void inferResultTypes(mlir::ModuleOp program);
/// Also asks every op that can infer its results, and makes implied bodies
/// anew. That may crash on IR that does not verify.
void inferAllTypes(mlir::ModuleOp program);

} // namespace tilefuzz

#endif // TILEFUZZ_GENERATORS_MUTATE_RETYPE_H
