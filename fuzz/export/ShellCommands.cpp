#include "fuzz/export/ShellCommands.h"

#include "fuzz/export/TestWriter.h"
#include "oracle/support/Installation.h"
#include "oracle/support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace tilefuzz;

/// A word of the shell for a file that is installed along with `program`.
static std::string findBeside(StringRef program, StringRef relative) {
  return ("\"$(dirname \"$(realpath \"$(command -v " + program + ")\")\")/../" +
          relative + "\"")
      .str();
}

/// `stage` without lit's substitutions.
static std::string spellOut(StringRef stage, const LitTest &test, bool hangs) {
  std::string text;
  // As in the lit configuration, so that memory that was never written shows.
  if (stage.contains("%{mlir_c_runner_utils}"))
    text =
        "GLIBC_TUNABLES=glibc.malloc.perturb=128:glibc.malloc.tcache_count=0 ";
  if (stage.consume_front("%{limit} ") && hangs)
    text += "timeout --verbose " + std::to_string(test.seconds) + " ";
  text += stage;
  for (const auto &[token, spelling] :
       std::initializer_list<std::pair<StringRef, std::string>>{
           {" %{opt-flag}", ""},
           {" --qemu=%{qemu}", ""},
           {" \"%s\"", " test.mlir"},
           {"%{mlir-opt}", "mlir-opt"},
           {"%{qemu}", "qemu-aarch64"},
           {"%{runtime}", findBeside("tilefuzz", testRuntimePath)},
           {"%{mlir_c_runner_utils}",
            findBeside("mlir-runner", "lib/libmlir_c_runner_utils.so")}})
    text = replaceAll(text, token, spelling);
  std::string spelled;
  StringRef rest = text;
  static const Regex named("%\\{(mlir-opt|plugin|toolchain):([^}]*)\\}");
  for (SmallVector<StringRef> groups; named.match(rest, &groups);) {
    spelled += replaceAll(rest.take_front(groups[0].data() - rest.data()),
                          "%%''", "%");
    auto noted = test.pathFiles.find(groups[2].str() + ".path");
    if (noted != test.pathFiles.end())
      spelled += quoteForShell(StringRef(noted->second).rtrim('\n'));
    else if (groups[1] == "toolchain")
      spelled += quoteForShell(getLlvmToolsFolder());
    else
      spelled += groups[1] == "plugin"
                     ? findBeside("tilefuzz", "lib/" + groups[2].str())
                     : groups[2].str();
    rest = rest.drop_front(groups[0].end() - rest.data());
  }
  return spelled + replaceAll(rest, "%%''", "%");
}

static std::string printHereDocument(StringRef name, StringRef contents) {
  std::string end = "EOF";
  while (contents.contains(end))
    end += '_';
  return ("cat > " + name + " <<'" + end + "'\n" + contents.trim() + "\n" +
          end + "\n")
      .str();
}

std::string tilefuzz::printShellCommands(const LitTest &test, bool hangs) {
  std::string commands;
  for (Pipe pipe : test.commands) {
    // A compiler's failure speaks for itself.
    if (!test.executes && pipe.size() > 1)
      pipe.pop_back();
    for (std::string &stage : pipe)
      stage = spellOut(stage, test, hangs);
    commands += join(pipe, " \\\n  | ") + "\n";
  }
  if (StringRef(commands).starts_with("tilefuzz check"))
    return printHereDocument("test.mlir", test.print()) + commands;
  std::string files;
  for (const auto &[name, contents] : test.parts)
    if (StringRef(commands).contains(name))
      files += printHereDocument(name, contents);
  return files + commands;
}
