// Writes HTML, SVG and XML. Every text and attribute is escaped, so that the
// result is well formed whatever the bytes, and users' text stays text.

#ifndef TILEFUZZ_FUZZ_REPORT_MARKUP_H
#define TILEFUZZ_FUZZ_REPORT_MARKUP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"

#include <string>

namespace tilefuzz {

/// Valid UTF-8, with U+FFFD for each character that XML forbids.
std::string toPrintable(llvm::StringRef text);

class Markup {
public:
  struct Attribute {
    Attribute(llvm::StringLiteral name, const llvm::Twine &value)
        : name(name), value(value.str()) {}
    Attribute(llvm::StringLiteral name, double value);

    llvm::StringLiteral name;
    std::string value;
  };
  using Attributes = std::initializer_list<Attribute>;

  /// Adds what is markup already. Only a literal can be.
  void addLiteral(llvm::StringLiteral markup) { document += markup; }
  void addText(const llvm::Twine &text);
  /// An element that holds `text`.
  void add(llvm::StringLiteral tag, Attributes attributes,
           const llvm::Twine &text = "");
  /// An element that holds what `addContents` adds.
  void nest(llvm::StringLiteral tag, Attributes attributes,
            llvm::function_ref<void()> addContents);

  std::string take() { return std::move(document); }

private:
  void addEscaped(llvm::StringRef text, bool inAttribute);

  std::string document;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REPORT_MARKUP_H
