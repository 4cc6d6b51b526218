#include "oracle/judge/Compare.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace tilefuzz;

std::vector<Array> tilefuzz::selectOutputs(mlir::FunctionType signature,
                                           Outputs outputs) {
  std::vector<Array> selected = std::move(outputs.results);
  for (auto [type, contents] :
       zip_equal(signature.getInputs(), outputs.arguments))
    if (isa<mlir::BaseMemRefType>(type))
      selected.push_back(std::move(*contents));
  return selected;
}

std::vector<std::string>
tilefuzz::getOutputNames(mlir::FunctionType signature) {
  std::vector<std::string> names;
  for (unsigned index = 0; index < signature.getNumResults(); ++index)
    names.push_back("result " + std::to_string(index));
  for (auto [index, type] : enumerate(signature.getInputs()))
    if (isa<mlir::BaseMemRefType>(type))
      names.push_back("argument " + std::to_string(index));
  return names;
}

static double getDefaultRtol(ElementType type) {
  switch (type) {
  case ElementType::BF16:
    return 5e-2;
  case ElementType::F16:
    return 1e-2;
  case ElementType::F32:
    return 1e-5;
  default:
    return 1e-12;
  }
}

/// The median of the finite, non-zero magnitudes. An element in which terms
/// cancel has the absolute error of a typical one.
static double getTypicalMagnitude(const Array &array) {
  std::vector<double> magnitudes;
  for (uint64_t bits : array.bits)
    if (double value = toDouble(decode(array.type, bits)); std::isnormal(value))
      magnitudes.push_back(std::abs(value));
  if (magnitudes.empty())
    return 1;
  auto middle = magnitudes.begin() + magnitudes.size() / 2;
  std::nth_element(magnitudes.begin(), middle, magnitudes.end());
  return *middle;
}

double tilefuzz::deriveAtol(const Array &expected, double rtol) {
  return rtol > 0 && isFloat(expected.type)
             ? rtol * getTypicalMagnitude(expected)
             : 0;
}

void tilefuzz::chooseTolerance(Expectation &expected,
                               std::optional<ElementType> rounded,
                               const CaseSettings &settings) {
  expected.rtol =
      settings.rtol.value_or(rounded ? getDefaultRtol(*rounded) : 0);
  expected.atol.clear();
  for (Array &output : expected.outputs) {
    // A relative tolerance that is given replaces the errors that were derived.
    if (settings.rtol)
      for (Freedom &freedom : output.freedom)
        freedom.error = 0;
    expected.atol.push_back(
        settings.atol.value_or(deriveAtol(output, expected.rtol)));
  }
}

std::string tilefuzz::describeTolerance(const Expectation &expected) {
  double atol = expected.atol.empty() ? 0 : *max_element(expected.atol);
  if (expected.rtol == 0 && atol == 0)
    return "";
  return formatv("rtol {0}, atol {1}", format("%.3g", expected.rtol),
                 format("%.3g", atol));
}

std::string tilefuzz::describeLeniency(const Expectation &expected) {
  double error = 0;
  size_t open = 0;
  size_t total = 0;
  auto count = [&](const Array &output) {
    total += output.bits.size();
    for (Freedom freedom : output.freedom) {
      error = std::max(error, freedom.error);
      open += freedom.anyValue;
    }
  };
  for_each(expected.outputs, count);
  for (const Event &event : expected.transcript.events)
    for_each(event.values, count);
  std::vector<std::string> parts;
  if (std::string tolerance = describeTolerance(expected); !tolerance.empty())
    parts.push_back("inexact arithmetic: compared within " + tolerance);
  else if (error > 0)
    parts.push_back(formatv("inexact arithmetic: compared within errors of up "
                            "to {0}",
                            format("%.3g", error)));
  if (open > 0)
    parts.push_back(formatv("{0} of {1} values may be anything, and are not "
                            "compared",
                            open, total));
  return join(parts, "; ");
}

std::string tilefuzz::formatIndex(ArrayRef<int64_t> shape, size_t position) {
  std::vector<int64_t> index(shape.size());
  for (auto [coordinate, size] : zip_equal(reverse(index), reverse(shape))) {
    coordinate = position % size;
    position /= size;
  }
  return formatv("[{0}]", make_range(index.begin(), index.end()));
}

static bool agree(ElementType type, uint64_t expectedBits, uint64_t actualBits,
                  Freedom freedom, double rtol, double atol) {
  if (freedom.anyValue || expectedBits == actualBits)
    return true;
  if (!isFloat(type))
    return false;
  double expected = toDouble(decode(type, expectedBits));
  double actual = toDouble(decode(type, actualBits));
  if (freedom.eitherSign)
    actual = std::copysign(actual, expected);
  if (!std::isfinite(expected) || !std::isfinite(actual))
    return actual == expected || (std::isnan(expected) && std::isnan(actual));
  if (!freedom.eitherSign && freedom.error == 0 && rtol == 0 && atol == 0)
    return false;
  return std::abs(actual - expected) <=
         freedom.error + atol + rtol * std::abs(expected);
}

std::optional<Discrepancy> tilefuzz::compareOutput(const Array &expected,
                                                   const Array &actual,
                                                   const std::string &name,
                                                   double rtol, double atol) {
  auto formatShape = [](ArrayRef<int64_t> shape) {
    return formatv("{0:$[x]}", make_range(shape.begin(), shape.end())).str();
  };
  if (expected.shape != actual.shape ||
      expected.bits.size() != actual.bits.size())
    return {
        {{Verdict::Mismatch, "shape",
          formatv("{0} has the shape {1}, expected {2}", name,
                  formatShape(actual.shape), formatShape(expected.shape))}}};

  Difference difference{name, expected.shape};
  for (auto [index, bits] : enumerate(expected.bits)) {
    if (!actual.isDefined(index) && !expected.getFreedom(index).anyValue)
      return {{{Verdict::MemoryError, "undefined-output",
                formatv("{0} is uninitialised or poison at {1}, expected {2}",
                        name, formatIndex(expected.shape, index),
                        formatElement(expected.type, bits))}}};
    difference.wrong.push_back(!agree(expected.type, bits, actual.bits[index],
                                      expected.getFreedom(index), rtol, atol));
    if (difference.wrong.back())
      difference.fingerprint =
          hash_combine(difference.fingerprint, index, actual.bits[index]);
  }
  size_t first = find(difference.wrong, true) - difference.wrong.begin();
  if (first == difference.wrong.size())
    return std::nullopt;
  std::string message =
      formatv("{0} at {1}: expected {2}, got {3}; {4} of {5} elements differ",
              name, formatIndex(expected.shape, first),
              formatElement(expected.type, expected.bits[first]),
              formatElement(expected.type, actual.bits[first]),
              count(difference.wrong, true), difference.wrong.size());
  if (double error = expected.getFreedom(first).error; error > 0)
    message += formatv(" (beyond an error of {0})", format("%.3g", error));
  return {{{Verdict::Mismatch, "", message}, std::move(difference)}};
}

std::optional<Discrepancy> tilefuzz::compare(const Expectation &expected,
                                             ArrayRef<Array> actual,
                                             ArrayRef<std::string> names) {
  std::optional<Discrepancy> first;
  for (auto [want, got, name, atol] :
       zip_equal(expected.outputs, actual, names, expected.atol)) {
    std::optional<Discrepancy> found =
        compareOutput(want, got, name, expected.rtol, atol);
    if (!first)
      first = std::move(found);
    else if (found && first->difference)
      first->difference->fingerprint =
          hash_combine(first->difference->fingerprint, name,
                       found->difference.value_or(Difference()).fingerprint);
  }
  if (std::string tolerance = first ? describeTolerance(expected) : "";
      !tolerance.empty())
    first->failure.message += " (beyond " + tolerance + ")";
  return first;
}
