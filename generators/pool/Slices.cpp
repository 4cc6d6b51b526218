#include "generators/pool/Slices.h"

#include <numeric>

using namespace mlir;

namespace tilefuzz::generators {

Window Window::choose(Pool &pool, ArrayRef<int64_t> whole) {
  Choices &choices = pool.choices;
  Window window;
  for (int64_t extent : whole) {
    int64_t size = choices.chance(40) ? extent : choices.between(1, extent);
    int64_t stride = 2 * size - 1 <= extent && choices.chance(25) ? 2 : 1;
    int64_t room = extent - (size - 1) * stride;
    if (choices.chance(30))
      window.offsets.emplace_back(pool.getIndexBelow(room));
    else
      window.offsets.emplace_back(
          pool.builder.getIndexAttr(choices.below(room)));
    window.sizes.emplace_back(pool.builder.getIndexAttr(size));
    window.strides.emplace_back(pool.builder.getIndexAttr(stride));
    if (size > 1 || !choices.chance(40))
      window.shape.push_back(size);
  }
  return window;
}

static SmallVector<ReassociationIndices> joinAt(int64_t rank, int64_t first) {
  SmallVector<ReassociationIndices> groups;
  for (int64_t dim : llvm::seq(rank))
    (dim == first + 1 ? groups.back() : groups.emplace_back()).push_back(dim);
  return groups;
}

std::pair<Shape, SmallVector<ReassociationIndices>>
chooseExpansion(Pool &pool, ArrayRef<int64_t> shape) {
  int64_t dim = pool.choices.below(shape.size());
  int64_t factor =
      std::gcd(shape[dim], pool.choices.pick<int64_t>({2, 3, 1, 4}));
  Shape expanded(shape);
  expanded[dim] /= factor;
  expanded.insert(expanded.begin() + dim + pool.choices.below(2), factor);
  return {expanded, joinAt(expanded.size(), dim)};
}

SmallVector<ReassociationIndices> chooseCollapse(Pool &pool, int64_t rank) {
  return joinAt(rank, pool.choices.below(rank - 1));
}

} // namespace tilefuzz::generators
