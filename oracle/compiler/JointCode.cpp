#include "oracle/compiler/JointCode.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ObjCopy/ConfigManager.h"
#include "llvm/ObjCopy/ObjCopy.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;
using namespace tilefuzz;

/// Goes before each name that a module defines.
static std::string getModuleTag(size_t index) {
  return "tilefuzz.module" + utostr(index) + ".";
}

static bool isPartOfName(char character) {
  return isAlnum(character) || StringRef("_.$-").contains(character);
}

static StringRef getFirstSymbol(StringRef line) {
  return line.split('@').second.take_while(isPartOfName);
}

bool tilefuzz::canJoinCode(StringRef code) {
  return !code.contains("@\"") &&
         none_of(split(code, '\n'), [](StringRef line) {
           if (line.starts_with("declare "))
             return line.contains('#') && !line.contains("@llvm.");
           if (line.starts_with("!llvm."))
             return !line.starts_with("!llvm.module.flags") ||
                    line.contains(',');
           if (line.starts_with("@"))
             return line.contains(" external ") || line.contains(" section ") ||
                    line.starts_with("@llvm.");
           return line.starts_with("%") || line.starts_with("$") ||
                  line.starts_with("target ") || line.starts_with("module ");
         });
}

/// Gives the names in `defined`, and all numbers of attributes and metadata, a
/// range of their own.
static void appendTagged(std::string &joint, StringRef line, size_t index,
                         const llvm::StringSet<> &defined) {
  constexpr size_t firstPrefix = 100;
  bool isQuoted = false;
  for (auto [at, character] : enumerate(line)) {
    joint += character;
    StringRef rest = line.drop_front(at + 1);
    isQuoted ^= character == '"';
    if (isQuoted || rest.empty())
      continue;
    if (character == '@' && defined.contains(rest.take_while(isPartOfName)))
      joint += getModuleTag(index);
    else if ((character == '#' || character == '!') && isDigit(rest.front()))
      joint += utostr(firstPrefix + index);
  }
  joint += '\n';
}

std::string tilefuzz::joinCode(ArrayRef<StringRef> modules) {
  std::string joint;
  llvm::StringSet<> declared;
  for (auto [index, code] : enumerate(modules)) {
    llvm::StringSet<> defined;
    for (StringRef line : split(code, '\n'))
      if (line.starts_with("define ") || line.starts_with("@"))
        defined.insert(getFirstSymbol(line));
    for (StringRef line : split(code, '\n'))
      if (line.starts_with("declare ")
              ? declared.insert(getFirstSymbol(line)).second
              : !line.starts_with("source_filename") &&
                    !line.starts_with("!llvm."))
        appendTagged(joint, line, index, defined);
  }
  return joint;
}

std::optional<std::string> tilefuzz::cutOutCode(StringRef object,
                                                size_t index) {
  auto file = expectedToOptional(
      object::ObjectFile::createELFObjectFile(MemoryBufferRef(object, "")));
  if (!file)
    return std::nullopt;
  objcopy::ConfigManager config;
  config.Common.StripUnneeded = true;
  std::string tag = getModuleTag(index);
  for (const object::SectionRef &section : (*file)->sections()) {
    StringRef name = expectedToOptional(section.getName()).value_or("");
    // The guest never unwinds, and the tables for that span all functions.
    if (name.ends_with(".eh_frame") ||
        (name.contains("tilefuzz.module") && !name.contains(tag)))
      cantFail(config.Common.ToRemove.addMatcher(objcopy::NameOrPattern::create(
          name, objcopy::MatchStyle::Literal, nullptr)));
  }
  for (const object::SymbolRef &symbol : (*file)->symbols())
    if (StringRef name = expectedToOptional(symbol.getName()).value_or("");
        name.starts_with(tag))
      config.Common.SymbolsToRename[name] = name.drop_front(tag.size());
  std::string part;
  raw_string_ostream stream(part);
  if (errorToBool(objcopy::executeObjcopyOnBinary(config, **file, stream)))
    return std::nullopt;
  return part;
}
