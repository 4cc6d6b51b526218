// Puts edge values into a data set, wherever the function stays defined.

#ifndef TILEFUZZ_ORACLE_INPUTS_PROBER_H
#define TILEFUZZ_ORACLE_INPUTS_PROBER_H

#include "oracle/inputs/InputTrials.h"

#include <set>

namespace tilefuzz {

class Prober {
public:
  /// `base` is the data set that the probes depart from. Values that are
  /// `given` stay as they are.
  Prober(mlir::func::FuncOp function, const Inputs &given,
         const sizing::Problem &problem, InterpreterOptions options,
         const DataSet &base);

  /// For a base on which the function is undefined: looks for a set on which it
  /// is defined, and makes that the base.
  std::optional<DataSet> findDefined();
  /// The probes. Making them takes about `steps` steps at most.
  std::vector<DataSet> probe(uint64_t steps);

private:
  /// An argument whose values are open.
  struct Open {
    unsigned argument;
    ElementType type;
    size_t count;
    std::vector<Number> edges;
  };
  /// One element of one argument, with the value that it is to have.
  struct Edit {
    unsigned argument;
    size_t position;
    Number value;
  };
  /// A value for each open argument; none leaves it as in the base.
  using Row = std::vector<std::optional<Number>>;

  void planRows();
  Inputs stretchBase() const;
  std::optional<DataSet> run(Inputs inputs);
  void applyWhereDefined(llvm::ArrayRef<Edit> edits, Inputs &inputs,
                         std::optional<DataSet> &best);
  void addProbe(llvm::StringRef name, llvm::ArrayRef<Edit> edits);
  void sprinkle(bool isMild);
  void addRows(size_t setNumber, size_t stride);
  std::vector<Edit> listSteeringEdits() const;

  mlir::func::FuncOp function;
  InterpreterOptions options;
  Inputs base;
  std::vector<Number> constants;
  std::vector<Open> data;
  /// The scalars that decide sizes, places, trip counts or masks.
  std::vector<Open> steering;
  std::vector<Row> rows;
  std::vector<DataSet> probes;
  std::set<std::vector<uint64_t>> seen;
  int64_t stepsLeft = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_INPUTS_PROBER_H
