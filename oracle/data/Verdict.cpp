#include "oracle/data/Verdict.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

/// The text after the bracket that closes the one at the front of `text`.
static StringRef skipBrackets(StringRef text) {
  unsigned depth = 0;
  char previous = 0;
  for (; !text.empty(); text = text.drop_front()) {
    char next = text.front();
    bool arrow = previous == '-' && next == '>';
    if (StringRef("<[({").contains(next))
      ++depth;
    else if (!arrow && StringRef(">])}").contains(next) && --depth == 0)
      return text.drop_front();
    previous = next;
  }
  return text;
}

static bool isWordCharacter(char character) {
  return isAlnum(character) || character == '_';
}

std::string tilefuzz::generalizeMessage(StringRef text) {
  constexpr size_t maxLength = 120;
  text = text.trim().split('\n').first;
  std::string general;
  while (!text.empty() && general.size() < maxLength) {
    StringRef word = text.take_while(isWordCharacter);
    if (!word.empty()) {
      general += any_of(word, isDigit) ? "_" : word;
      text = text.drop_front(word.size());
    } else if (StringRef("<[({").contains(text.front())) {
      text = skipBrackets(text);
    } else {
      // A sign belongs to its number, and a bar separates a signature's parts.
      bool sign = text.front() == '-' && text.size() > 1 && isDigit(text[1]);
      if (!sign && text.front() != '|' && isPrint(text.front()))
        general += text.front();
      text = text.drop_front();
    }
  }
  return StringRef(general).trim().str();
}
