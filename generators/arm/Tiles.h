// The generator `sme`: ops on virtual tiles. A tile that an op updates is dead
// afterwards, since tile allocation cannot copy one.

#ifndef TILEFUZZ_GENERATORS_ARM_TILES_H
#define TILEFUZZ_GENERATORS_ARM_TILES_H

#include "generators/arm/ArmBuilder.h"

namespace tilefuzz::generators {

class TileBuilder : public ArmBuilder {
public:
  using ArmBuilder::ArmBuilder;

  /// `rows` by `columns` tiles.
  static mlir::VectorType getTileType(mlir::Type element, int64_t rows = 1,
                                      int64_t columns = 1) {
    return mlir::VectorType::get(
        {rows * getLanes(element), columns * getLanes(element)}, element,
        {true, true});
  }
  /// A tile to update, which is no longer among `tiles`.
  mlir::Value takeTile(mlir::Type element);
  /// A tile to read.
  mlir::Value chooseTile();
  /// A square argument, and a mask of `shape` that keeps an access within it.
  std::pair<mlir::Value, mlir::Value> addMatrix(mlir::VectorType shape);
  /// These two move a vector of rank 2, with a mask or without, and perhaps
  /// transposed.
  mlir::Value transferIn(mlir::VectorType type);
  void transferOut(mlir::Value matrix);

  mlir::Value makeTile(mlir::Type element) override;
  void observeTile(mlir::Value tile) override;

private:
  void addOps() override;
  llvm::StringRef chooseCalleeZa() override;
  /// A buffer of the size of `type`, which the kernel returns.
  mlir::Value addResultBuffer(mlir::VectorType type);
};

// In TileProducts.cpp.
void addTileProduct(TileBuilder &tiles);
void addWideningProduct(TileBuilder &tiles);
/// Outer products of extended vectors, which fuse into a widening one.
void addFusibleProducts(TileBuilder &tiles);
/// Adds an outer product of floats to `sum`, which may be null.
mlir::Value addVectorProduct(TileBuilder &tiles, mlir::VectorType type,
                             mlir::Value sum);

// In IllegalTiles.cpp: what vector legalization has to rewrite.
void addSeveralTiles(TileBuilder &tiles);
void addIllegalTranspose(TileBuilder &tiles);
void addMaskExtraction(TileBuilder &tiles);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_ARM_TILES_H
