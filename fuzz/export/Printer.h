// How an exported test prints an array: the code that does it, and the CHECK
// lines that match what that code prints.
//
//   result 0 (2x3):
//   [ 1 2 3 ]
//   [ 4 5 6 ]

#ifndef TILEFUZZ_FUZZ_EXPORT_PRINTER_H
#define TILEFUZZ_FUZZ_EXPORT_PRINTER_H

#include "oracle/data/Array.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"

#include <map>

namespace tilefuzz {

/// The memref type to which every other of that rank can be cast.
mlir::MemRefType getOpenMemRefType(mlir::Type element, int64_t rank);

/// An element that is near enough to the expected one prints as that one.
struct Tolerance {
  /// A memref of the right values.
  mlir::Value expected;
  /// A memref of f64: how far each element may be off. Negative if not at all.
  mlir::Value errors;
};

class Printer {
public:
  /// Adds the functions and strings that it needs to `module`. The code that
  /// prints goes wherever `builder` is.
  Printer(mlir::ModuleOp module, mlir::ImplicitLocOpBuilder &builder);

  void print(llvm::StringRef format, mlir::ValueRange values = {});
  void printArray(llvm::StringRef name, mlir::Value memref,
                  std::optional<Tolerance> tolerance);

private:
  mlir::func::FuncOp getArrayPrinter(mlir::MemRefType type,
                                     mlir::TypeRange arguments);
  void printRows(mlir::ValueRange arguments, mlir::ValueRange sizes,
                 llvm::SmallVector<mlir::Value> indices);
  void printElement(mlir::ValueRange arguments, mlir::ValueRange indices);

  mlir::ModuleOp module;
  mlir::ImplicitLocOpBuilder &builder;
  std::map<std::string, std::string> stringNames;
};

/// The lines that `printArray` prints for `array`, as FileCheck patterns.
std::vector<std::string> getPrintedLines(llvm::StringRef name,
                                         const Array &array);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_PRINTER_H
