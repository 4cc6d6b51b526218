// Encodes values as bytes for another process of the same program. The
// encoding is never stored.

#ifndef TILEFUZZ_ORACLE_SUPPORT_WIRE_H
#define TILEFUZZ_ORACLE_SUPPORT_WIRE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ErrorHandling.h"

#include <cstring>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

namespace tilefuzz::wire {
namespace detail {

template <typename T>
concept Plain = std::is_trivially_copyable_v<T>;

template <typename T>
concept Container =
    requires(T value) { value.insert(value.end(), *value.begin()); };

template <typename T>
concept Optional = requires(T value) { value.has_value(); };

struct AnyField {
  template <typename T>
  operator T() const;
};

/// An aggregate takes as many initialisers as it has fields, and no more.
template <typename T, typename... Fields>
consteval size_t countFields() {
  if constexpr (requires { T{Fields{}..., AnyField{}}; })
    return countFields<T, Fields..., AnyField>();
  else
    return sizeof...(Fields);
}

/// Calls `visit` on the fields of a struct, so that a new field travels without
/// anyone having to list it.
template <size_t Count, typename T, typename Visitor>
void visitFields(T &value, Visitor visit) {
  static_assert(Count <= 14, "nest some of the fields in a struct");
#define TILEFUZZ_FIELDS(N, ...)                                                \
  if constexpr (Count == (N)) {                                                \
    auto &[__VA_ARGS__] = value;                                               \
    [&](auto &...fields) { (visit(fields), ...); }(__VA_ARGS__);               \
  }
  TILEFUZZ_FIELDS(1, a)
  TILEFUZZ_FIELDS(2, a, b)
  TILEFUZZ_FIELDS(3, a, b, c)
  TILEFUZZ_FIELDS(4, a, b, c, d)
  TILEFUZZ_FIELDS(5, a, b, c, d, e)
  TILEFUZZ_FIELDS(6, a, b, c, d, e, f)
  TILEFUZZ_FIELDS(7, a, b, c, d, e, f, g)
  TILEFUZZ_FIELDS(8, a, b, c, d, e, f, g, h)
  TILEFUZZ_FIELDS(9, a, b, c, d, e, f, g, h, i)
  TILEFUZZ_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
  TILEFUZZ_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
  TILEFUZZ_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
  TILEFUZZ_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  TILEFUZZ_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
#undef TILEFUZZ_FIELDS
}

template <typename T>
struct Element {
  using Type = typename T::value_type;
};
template <typename Key, typename Value>
struct Element<std::map<Key, Value>> {
  using Type = std::pair<Key, Value>;
};

template <typename T>
consteval size_t getFieldCount() {
  if constexpr (std::is_aggregate_v<T>)
    return countFields<T>();
  else
    return std::tuple_size_v<T>;
}

} // namespace detail

/// Appends `value`: plain data, or a container, optional, pair or struct of
/// such values.
template <typename T>
void write(std::string &bytes, const T &value) {
  if constexpr (detail::Plain<T>) {
    bytes.append(reinterpret_cast<const char *>(&value), sizeof(T));
  } else if constexpr (std::is_same_v<T, std::string>) {
    write(bytes, uint64_t{value.size()});
    bytes += value;
  } else if constexpr (detail::Optional<T>) {
    write(bytes, value.has_value());
    if (value)
      write(bytes, *value);
  } else if constexpr (detail::Container<T>) {
    write(bytes, uint64_t{value.size()});
    for (const typename T::value_type &element : value)
      write(bytes, element);
  } else {
    detail::visitFields<detail::getFieldCount<T>()>(
        value, [&](const auto &field) { write(bytes, field); });
  }
}

/// Takes from the front of `bytes` what `write` appended. Missing bytes read as
/// zeros, so a damaged message gives wrong values and nothing worse.
template <typename T>
void read(llvm::StringRef &bytes, T &value) {
  if constexpr (detail::Plain<T>) {
    llvm::StringRef front = bytes.take_front(sizeof(T));
    std::memset(static_cast<void *>(&value), 0, sizeof(T));
    std::memcpy(static_cast<void *>(&value), front.data(), front.size());
    bytes = bytes.substr(sizeof(T));
  } else if constexpr (std::is_same_v<T, std::string>) {
    uint64_t size = 0;
    read(bytes, size);
    value = bytes.take_front(size);
    bytes = bytes.substr(size);
  } else if constexpr (detail::Optional<T>) {
    bool present = false;
    read(bytes, present);
    if (present)
      read(bytes, value.emplace(typename T::value_type{}));
  } else if constexpr (detail::Container<T>) {
    uint64_t size = 0;
    read(bytes, size);
    value.clear();
    for (; size > 0 && !bytes.empty(); --size) {
      typename detail::Element<T>::Type element{};
      read(bytes, element);
      value.insert(value.end(), std::move(element));
    }
  } else {
    detail::visitFields<detail::getFieldCount<T>()>(
        value, [&](auto &field) { read(bytes, field); });
  }
}

template <typename T>
std::string encode(const T &value) {
  std::string bytes;
  write(bytes, value);
  return bytes;
}

template <typename T>
T decode(llvm::StringRef bytes) {
  T value{};
  read(bytes, value);
  return value;
}

} // namespace tilefuzz::wire

#endif // TILEFUZZ_ORACLE_SUPPORT_WIRE_H
