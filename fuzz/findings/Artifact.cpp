#include "fuzz/findings/Artifact.h"

#include "oracle/case/Source.h"

#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace tilefuzz;

Artifact::Artifact(const Recipe &recipe, StringRef bytes)
    : recipe(Replay::forCampaign(recipe, xxh3_64bits(bytes), 0).recipe),
      choices(Choices::fromBytes(arrayRefFromStringRef(bytes))) {}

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
