// A dialect plugin, whose dialect rejects every attribute but `notes.known`.

#include "mlir/IR/Dialect.h"
#include "mlir/IR/Operation.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"

using namespace mlir;

namespace {

struct NotesDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(NotesDialect)

  explicit NotesDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<NotesDialect>()) {}

  static StringRef getDialectNamespace() { return "notes"; }

  LogicalResult verifyOperationAttribute(Operation *op,
                                         NamedAttribute attribute) override {
    if (attribute.getName() == "notes.known")
      return success();
    return op->emitError("the notes dialect has no such attribute");
  }
};

} // namespace

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "notes", "1",
          [](DialectRegistry *registry) { registry->insert<NotesDialect>(); }};
}
