#include "fuzz/recipe/Artifact.h"

#include "oracle/case/Source.h"

#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace tilefuzz;

/// One byte with the version follows it.
static constexpr StringLiteral versionMark = "\x89tfuzz\x1a";

MarkedInput MarkedInput::split(StringRef bytes) {
  if (bytes.size() <= versionMark.size() || !bytes.consume_front(versionMark))
    return {oldestGeneratorVersion, bytes.str()};
  return {static_cast<uint8_t>(bytes.front()), bytes.drop_front().str()};
}

std::string MarkedInput::join() const {
  if (version == oldestGeneratorVersion)
    return stream;
  return versionMark.str() + static_cast<char>(version) + stream;
}

Expected<Artifact> Artifact::read(Recipe recipe, StringRef bytes) {
  MarkedInput input = MarkedInput::split(bytes);
  if (input.version < oldestGeneratorVersion ||
      input.version > newestGeneratorVersion)
    return formatError("the input is of generator version {0}, and this "
                       "tilefuzz has versions {1} to {2}",
                       input.version, oldestGeneratorVersion,
                       newestGeneratorVersion);
  recipe.generator.version = input.version;
  return Artifact{Replay::forCampaign(recipe, xxh3_64bits(bytes), 0).recipe,
                  Choices::fromBytes(arrayRefFromStringRef(input.stream))};
}

bool tilefuzz::looksLikeMlir(StringRef path, StringRef contents) {
  if (sys::path::extension(path).starts_with(".mlir") || isBytecode(contents) ||
      contents.contains("func.func") || contents.contains("module "))
    return true;
  // Random bytes may well have a line like these, but are hardly ever text.
  static const Regex line(
      R"(^[[:space:]]*(// |[%#!][[:alnum:]_]+ = |"?[a-z_]+\.[a-z_.]+[ "]))",
      Regex::Newline);
  return json::isUTF8(contents) && line.match(contents);
}

std::optional<std::string> tilefuzz::findProgramSource(StringRef bytes) {
  std::optional<std::string> source = expectedToOptional(decodeSource(bytes));
  return source && looksLikeMlir("", *source) ? source : std::nullopt;
}
