// Holds what a kernel printed and observed against what the reference did.

#include "oracle/judge/Compare.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace tilefuzz;

/// "'test.use'(3, 0.5)", "a print of 7".
static std::string describeEvent(const Event &event) {
  constexpr size_t mostShown = 40;
  std::vector<std::string> values;
  for (const Array &value : event.values)
    values.push_back(!value.shape.empty() ? "an array"
                     : value.isDefined(0) && !value.getFreedom(0).anyValue
                         ? formatElement(value.type, value.bits[0])
                         : "?");
  if (event.kind == Event::Kind::Placeholder)
    return formatv("'{0}'({1})", event.label, join(values, ", "));
  if (event.kind != Event::Kind::String)
    return "a print of " + values.front();
  std::string escaped;
  raw_string_ostream(escaped).write_escaped(
      StringRef(event.label).take_front(mostShown));
  return "a print of \"" + escaped + "\"";
}

static Discrepancy describeEventMismatch(const Twine &message) {
  return {{Verdict::Mismatch, "", message.str()}};
}

namespace {

class EventMatcher {
public:
  EventMatcher(const Expectation &expected, ArrayRef<Event> actual)
      : rtol(expected.rtol),
        atol(expected.atol.empty() ? 0 : *max_element(expected.atol)),
        expected(expected.transcript.events), actual(actual) {}

  std::optional<Discrepancy> compareAll() const;

private:
  std::optional<Discrepancy> compareOne(const Event &want, const Event &got,
                                        size_t number) const;
  std::optional<Discrepancy> compareInAnyOrder(size_t first,
                                               size_t count) const;
  bool isExact(const Event &event) const;

  double rtol;
  double atol;
  ArrayRef<Event> expected;
  ArrayRef<Event> actual;
};

} // namespace

std::optional<Discrepancy> EventMatcher::compareOne(const Event &want,
                                                    const Event &got,
                                                    size_t number) const {
  if (want.kind != got.kind || want.label != got.label ||
      !llvm::equal(want.values, got.values, [](const Array &a, const Array &b) {
        return isFloat(a.type) == isFloat(b.type) &&
               getBitWidth(a.type) == getBitWidth(b.type);
      }))
    return describeEventMismatch(formatv("event {0}: expected {1}, got {2}",
                                         number, describeEvent(want),
                                         describeEvent(got)));
  for (auto [index, value] : enumerate(want.values)) {
    if (value.shape == got.values[index].shape &&
        value.bits == got.values[index].bits &&
        got.values[index].undefined.empty())
      continue;
    std::string name =
        want.kind == Event::Kind::Placeholder
            ? formatv("operand {0} of '{1}' (event {2})", index, want.label,
                      number)
                  .str()
            : formatv("what is printed (event {0})", number).str();
    if (std::optional<Discrepancy> found =
            compareOutput(value, got.values[index], name, rtol,
                          std::max(atol, deriveAtol(value, rtol))))
      return found;
  }
  return std::nullopt;
}

bool EventMatcher::isExact(const Event &event) const {
  return all_of(event.values, [&](const Array &value) {
    return value.freedom.empty() &&
           (!isFloat(value.type) ||
            (rtol == 0 && atol == 0 && none_of(value.bits, [&](uint64_t bits) {
               return std::isnan(toDouble(decode(value.type, bits)));
             })));
  });
}

static size_t hashEvent(const Event &event) {
  hash_code hash = hash_combine(event.kind, event.label);
  for (const Array &value : event.values)
    hash =
        hash_combine(hash, hash_combine_range(value.shape),
                     hash_combine_range(value.bits), value.undefined.empty());
  return hash;
}

/// An exact event takes one of the actual ones for itself. The others may share
/// theirs, so that a poor choice for one never fails another.
std::optional<Discrepancy> EventMatcher::compareInAnyOrder(size_t first,
                                                           size_t count) const {
  std::multimap<size_t, const Event *> unclaimed;
  for (const Event &event : actual.drop_front(first).take_front(count))
    unclaimed.emplace(hashEvent(event), &event);
  auto miss = [&](size_t number) {
    return describeEventMismatch(
        formatv("{0} is missing from events {1} to {2}, which may come in any "
                "order",
                describeEvent(expected[number]), first, first + count - 1));
  };
  std::vector<size_t> inexact;
  for (size_t number : seq(first, first + count)) {
    if (!isExact(expected[number]))
      inexact.push_back(number);
    else if (auto same = unclaimed.find(hashEvent(expected[number]));
             same != unclaimed.end())
      unclaimed.erase(same);
    else
      return miss(number);
  }
  // Most keep their order, so each search goes on where the last has ended.
  auto rest = to_vector(make_second_range(unclaimed));
  sort(rest);
  size_t next = 0;
  for (size_t number : inexact) {
    size_t end = next + rest.size();
    while (next < end &&
           compareOne(expected[number], *rest[next % rest.size()], number))
      ++next;
    if (next++ == end)
      return miss(number);
  }
  return std::nullopt;
}

std::optional<Discrepancy> EventMatcher::compareAll() const {
  for (size_t first = 0; first < expected.size();) {
    if (first >= actual.size())
      return describeEventMismatch(
          formatv("event {0}: expected {1}, got nothing more", first,
                  describeEvent(expected[first])));
    size_t count = expected.drop_front(first)
                       .take_while(std::mem_fn(&Event::mayMove))
                       .size();
    if (std::optional<Discrepancy> found =
            count > 1 ? compareInAnyOrder(first, count)
                      : compareOne(expected[first], actual[first], first))
      return found;
    first += std::max<size_t>(count, 1);
  }
  if (actual.size() == expected.size())
    return std::nullopt;
  return describeEventMismatch(
      actual.size() > expected.size()
          ? formatv("event {0}: expected nothing more, got {1}",
                    expected.size(), describeEvent(actual[expected.size()]))
                .str()
          : formatv("expected {0} events, got {1}", expected.size(),
                    actual.size())
                .str());
}

std::optional<Discrepancy> tilefuzz::compareEvents(const Expectation &expected,
                                                   ArrayRef<Event> actual) {
  return EventMatcher(expected, actual).compareAll();
}
