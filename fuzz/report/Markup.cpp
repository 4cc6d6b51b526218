#include "fuzz/report/Markup.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace tilefuzz;

std::string tilefuzz::toPrintable(StringRef text) {
  constexpr StringLiteral replacement = "\xEF\xBF\xBD";
  std::string valid = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  std::string printable;
  for (StringRef rest = valid; !rest.empty();) {
    if (rest.consume_front("\xEF\xBF\xBE") ||
        rest.consume_front("\xEF\xBF\xBF")) {
      printable += replacement;
      continue;
    }
    rest = rest.drop_front(rest.starts_with("\r\n"));
    char next = rest.front();
    if (isASCII(next) && !isPrint(next) && next != '\n' && next != '\t')
      printable += replacement;
    else
      printable += next;
    rest = rest.drop_front();
  }
  return printable;
}

Markup::Attribute::Attribute(StringLiteral name, double value)
    : name(name), value(formatv("{0}", format("%.12g", value))) {}

void Markup::addEscaped(StringRef text, bool inAttribute) {
  for (char character : toPrintable(text)) {
    if (character == '&')
      document += "&amp;";
    else if (character == '<')
      document += "&lt;";
    else if (character == '>')
      document += "&gt;";
    else if (inAttribute && StringRef("\"\n\t").contains(character))
      document += "&#" + std::to_string(character) + ";";
    else
      document += character;
  }
}

void Markup::addText(const Twine &text) {
  addEscaped(text.str(), /*inAttribute=*/false);
}

void Markup::add(StringLiteral tag, Attributes attributes, const Twine &text) {
  nest(tag, attributes, [&] { addText(text); });
}

void Markup::nest(StringLiteral tag, Attributes attributes,
                  function_ref<void()> addContents) {
  document += ("<" + tag).str();
  for (const Attribute &attribute : attributes) {
    document += (" " + attribute.name + "=\"").str();
    addEscaped(attribute.value, /*inAttribute=*/true);
    document += '"';
  }
  document += '>';
  addContents();
  document += ("</" + tag + ">").str();
  // Within a line of text, a line break would show as a space.
  if (!is_contained({"a", "b", "code", "span"}, tag))
    document += '\n';
}
