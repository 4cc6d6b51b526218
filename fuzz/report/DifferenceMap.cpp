// The map of the wrong elements. An array is drawn as planes, over its last two
// dimensions that are longer than 1. In a large plane a cell stands for a block
// of elements.

#include "fuzz/report/Figures.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr int64_t mostPlanes = 12;
/// In pixels: the room for the labels.
static constexpr int64_t labelHeight = 16;
static constexpr int64_t digitWidth = 7;

namespace {

struct Axis {
  Axis(int64_t size, int64_t mostCells)
      : size(size), block(PowerOf2Ceil(divideCeil(size, mostCells))),
        cells(divideCeil(size, block)) {}

  int64_t getBlockSize(int64_t cell) const {
    return std::min(block, size - cell * block);
  }
  int64_t getLabelWidth() const {
    return digitWidth * std::to_string(size).size() + 6;
  }

  int64_t size;
  /// Elements to a cell.
  int64_t block;
  int64_t cells;
};

struct Plane {
  Axis rows;
  Axis columns;
  /// The side of a cell.
  int64_t pixels;

  int64_t getSize() const { return rows.size * columns.size; }
};

enum class Cell { Right, Mixed, Wrong };

} // namespace

static std::vector<Cell> getCells(const Plane &plane,
                                  std::vector<bool>::const_iterator wrong) {
  const auto &[rows, columns, pixels] = plane;
  std::vector<int64_t> counts(rows.cells * columns.cells);
  for (int64_t row = 0; row < rows.size; ++row)
    for (int64_t column = 0; column < columns.size; ++column)
      counts[row / rows.block * columns.cells + column / columns.block] +=
          *wrong++;
  std::vector<Cell> cells;
  for (auto [index, count] : enumerate(counts)) {
    int64_t all = rows.getBlockSize(index / columns.cells) *
                  columns.getBlockSize(index % columns.cells);
    cells.push_back(count == 0     ? Cell::Right
                    : count == all ? Cell::Wrong
                                   : Cell::Mixed);
  }
  return cells;
}

/// A path with a rectangle for each run of `kind` in a row, in units of cells.
static std::string traceCells(ArrayRef<Cell> cells, int64_t width, Cell kind) {
  std::string path;
  for (int64_t row = 0; !cells.empty(); ++row, cells = cells.drop_front(width))
    for (int64_t column = 0; column < width; ++column) {
      int64_t start = column;
      while (column < width && cells[column] == kind)
        ++column;
      if (column > start)
        path += formatv("M{0} {1}h{2}v1h-{2}z", start, row, column - start);
    }
  return path;
}

/// A power of two of cells that is at least `pixels` long.
static int64_t getStep(const Plane &plane, int64_t pixels) {
  return PowerOf2Ceil(divideCeil(pixels, plane.pixels));
}

static std::string traceGrid(const Plane &plane) {
  std::string path;
  int64_t step = getStep(plane, 6);
  for (int64_t row = 0; row < plane.rows.cells; row += step)
    path += formatv("M0 {0}h{1}", row, plane.columns.cells);
  for (int64_t column = 0; column < plane.columns.cells; column += step)
    path += formatv("M{0} 0v{1}", column, plane.rows.cells);
  return path;
}

static void addLabels(Markup &html, const Plane &plane) {
  const auto &[rows, columns, pixels] = plane;
  int64_t left = rows.getLabelWidth();
  for (int64_t row = 0; row < rows.cells; row += getStep(plane, 28))
    html.add("text",
             {{"x", Twine(left - 4)},
              {"y", Twine(labelHeight + row * pixels + 10)},
              {"text-anchor", "end"}},
             Twine(row * rows.block));
  for (int64_t column = 0; column < columns.cells;
       column += getStep(plane, columns.getLabelWidth() + 12))
    html.add(
        "text",
        {{"x", Twine(left + column * pixels)}, {"y", Twine(labelHeight - 4)}},
        Twine(column * columns.block));
}

static void addPlane(Markup &html, const Plane &plane, ArrayRef<Cell> cells) {
  int64_t across = plane.columns.cells;
  int64_t left = plane.rows.getLabelWidth();
  int64_t width = left + across * plane.pixels + plane.columns.getLabelWidth();
  int64_t height = labelHeight + plane.rows.cells * plane.pixels + 10;
  auto addCells = [&] {
    html.add("rect", {{"class", "right"},
                      {"width", Twine(across)},
                      {"height", Twine(plane.rows.cells)}});
    html.add("path", {{"class", "mixed"},
                      {"d", traceCells(cells, across, Cell::Mixed)}});
    html.add("path", {{"class", "wrong"},
                      {"d", traceCells(cells, across, Cell::Wrong)}});
    html.add("path", {{"class", "grid"}, {"d", traceGrid(plane)}});
  };
  html.nest("svg",
            {{"role", "img"},
             {"aria-label", "Map of the wrong elements"},
             {"width", Twine(width)},
             {"viewBox", formatv("0 0 {0} {1}", width, height)}},
            [&] {
              html.nest(
                  "g",
                  {{"transform", formatv("translate({0} {1}) scale({2})", left,
                                         labelHeight, plane.pixels)}},
                  addCells);
              addLabels(html, plane);
            });
}

/// "[2, :, :, 0]", for the plane over `dimensions` that starts at `position`.
static std::string namePlane(ArrayRef<int64_t> shape,
                             ArrayRef<size_t> dimensions, int64_t position) {
  std::vector<std::string> index(shape.size());
  for (size_t dimension : reverse(seq(shape.size()))) {
    index[dimension] = is_contained(dimensions, dimension)
                           ? ":"
                           : std::to_string(position % shape[dimension]);
    position /= shape[dimension];
  }
  return "[" + join(index, ", ") + "]";
}

/// "0-3, 8": the coordinates along one dimension at which an element is wrong.
static std::string describeWrongRanges(const Difference &difference,
                                       int64_t size, int64_t stride) {
  constexpr size_t mostRanges = 8;
  std::vector<bool> hit(size);
  for (auto [position, wrong] : enumerate(difference.wrong))
    if (wrong)
      hit[position / stride % size] = true;
  std::vector<std::string> ranges;
  for (int64_t end = 0; end < size && ranges.size() <= mostRanges; ++end) {
    int64_t start = end;
    while (end < size && hit[end])
      ++end;
    if (end > start)
      ranges.push_back(std::to_string(start) +
                       (end - start > 1 ? "-" + std::to_string(end - 1) : ""));
  }
  if (ranges.size() > mostRanges)
    ranges.back() = "...";
  return join(ranges, ", ");
}

static std::string describeDifference(const Difference &difference,
                                      ArrayRef<size_t> longDimensions) {
  ArrayRef<int64_t> shape = difference.shape;
  std::string text =
      formatv("{0} of {1} elements are wrong in {2}, of shape [{3:$[ x ]}].",
              count(difference.wrong, true), difference.wrong.size(),
              difference.output, make_range(shape.begin(), shape.end()));
  int64_t stride = difference.wrong.size();
  for (size_t dimension : longDimensions) {
    stride /= shape[dimension];
    text += formatv(" Dimension {0}: {1}.", dimension,
                    describeWrongRanges(difference, shape[dimension], stride));
  }
  return text;
}

static Plane layOutPlane(const Difference &difference,
                         ArrayRef<size_t> dimensions) {
  int64_t rows = dimensions.size() == 2 ? difference.shape[dimensions[0]] : 1;
  int64_t columns =
      dimensions.empty() ? 1 : difference.shape[dimensions.back()];
  bool isAlone = static_cast<size_t>(rows * columns) == difference.wrong.size();
  int64_t mostCells = isAlone ? 128 : 48;
  Plane plane{{rows, mostCells}, {columns, mostCells}, 0};
  plane.pixels = std::min<int64_t>(
      16, 4 * mostCells / std::max(plane.rows.cells, plane.columns.cells));
  return plane;
}

void tilefuzz::addDifferenceMap(Markup &html, const Difference &difference) {
  if (!is_contained(difference.wrong, true))
    return;
  std::vector<size_t> longDimensions;
  for (auto [dimension, size] : enumerate(difference.shape))
    if (size > 1)
      longDimensions.push_back(dimension);
  ArrayRef<size_t> dimensions = ArrayRef(longDimensions).take_back(2);
  Plane plane = layOutPlane(difference, dimensions);
  int64_t planeCount = difference.wrong.size() / plane.getSize();
  std::vector<int64_t> starts;
  for (int64_t index = 0; index < planeCount; ++index) {
    auto first = difference.wrong.begin() + index * plane.getSize();
    if (is_contained(make_range(first, first + plane.getSize()), true))
      starts.push_back(index * plane.getSize());
  }

  std::string caption = describeDifference(difference, longDimensions);
  if (planeCount > 1)
    caption += formatv(" Planes with wrong elements: {0} of {1}.",
                       starts.size(), planeCount);
  if (starts.size() > mostPlanes)
    caption += formatv(" The first {0} are shown.", mostPlanes);
  if (plane.rows.block * plane.columns.block > 1)
    caption += formatv(" A cell is {0} x {1} elements, and is faint if only "
                       "some of them are wrong.",
                       plane.rows.block, plane.columns.block);
  html.nest("figure", {{"class", "map"}}, [&] {
    html.add("figcaption", {}, caption);
    for (int64_t start : ArrayRef(starts).take_front(mostPlanes))
      html.nest("div", {}, [&] {
        if (difference.shape.size() > 2)
          html.add("code", {}, namePlane(difference.shape, dimensions, start));
        addPlane(html, plane,
                 getCells(plane, difference.wrong.begin() + start));
      });
  });
}
