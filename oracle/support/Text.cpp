#include "oracle/support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

std::string tilefuzz::quoteForShell(StringRef word) {
  auto isSafe = [](char character) {
    return isAlnum(character) || StringRef("+,-./:=@_").contains(character);
  };
  if (!word.empty() && all_of(word, isSafe))
    return word.str();
  std::string quoted = "'";
  for (char character : word)
    quoted += character == '\'' ? "'\\''" : std::string(1, character);
  return quoted + "'";
}

std::string tilefuzz::joinForShell(ArrayRef<std::string> words) {
  return join(map_range(words, quoteForShell), " ");
}

std::string tilefuzz::replaceAll(StringRef text, StringRef from, StringRef to) {
  SmallVector<StringRef> pieces;
  text.split(pieces, from);
  return join(pieces, to);
}

std::string tilefuzz::toOneLine(StringRef text) {
  std::string line = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  for (char &character : line)
    if (isASCII(character) && !isPrint(character))
      character = ' ';
  return StringRef(line).trim().str();
}

std::string tilefuzz::getShortHash(StringRef text) {
  return utohexstr(xxh3_64bits(text) >> 32, /*LowerCase=*/true, /*Width=*/8);
}

std::string tilefuzz::countOf(uint64_t count, StringRef noun) {
  return (Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}
