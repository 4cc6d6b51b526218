#include "oracle/case/Source.h"

#include "oracle/case/Context.h"
#include "oracle/case/Nesting.h"
#include "oracle/data/Limits.h"
#include "oracle/support/Text.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace tilefuzz;
namespace fs = llvm::sys::fs;

constexpr rlim_t trialBytes = rlim_t(4) << 30;

StringRef tilefuzz::getDisplayName(StringRef path) {
  return path == "-" ? "<stdin>" : path;
}

bool tilefuzz::isBytecode(StringRef source) {
  return mlir::isBytecode(llvm::MemoryBufferRef(source, ""));
}

/// Stops at the limit, since a pipe or a device may have no end.
static llvm::Expected<std::string> readBytes(fs::file_t file) {
  std::string bytes;
  std::vector<char> chunk(1 << 16);
  while (bytes.size() <= limits::fileBytes) {
    llvm::Expected<size_t> count = fs::readNativeFile(file, chunk);
    if (!count)
      return count.takeError();
    if (*count == 0)
      return bytes;
    bytes.append(chunk.data(), *count);
  }
  return formatError("the file is larger than the limit of {0} MiB",
                     limits::fileBytes >> 20);
}

static llvm::Expected<std::string> readBytes(StringRef path) {
  if (path == "-")
    return readBytes(fs::getStdinHandle());
  if (fs::is_directory(path))
    return formatError("this is a directory, not a file");
  llvm::Expected<fs::file_t> file = fs::openNativeFileForRead(path);
  if (!file)
    return file.takeError();
  llvm::scope_exit closeFile([&] { ::close(*file); });
  return readBytes(*file);
}

static llvm::Expected<std::string> decodeText(StringRef bytes) {
  std::string converted;
  ArrayRef<char> raw(bytes.data(), bytes.size());
  if (llvm::hasUTF16ByteOrderMark(raw)) {
    if (raw.size() % 2 != 0 || !llvm::convertUTF16ToUTF8String(raw, converted))
      return formatError("the file is not valid UTF-16; save it as UTF-8");
    bytes = converted;
  }
  bytes.consume_front("\xEF\xBB\xBF");
  if (llvm::any_of(bytes, [](unsigned char c) { return c < '\b'; }))
    return formatError("this is a binary file, not MLIR bytecode or text in "
                       "UTF-8 (or UTF-16 with a byte-order mark)");
  if (bytes.trim().empty())
    return formatError("the file is empty");

  std::string text;
  text.reserve(bytes.size());
  for (auto [index, c] : llvm::enumerate(bytes))
    if (!bytes.substr(index).starts_with("\r\n"))
      text += c == '\r' ? '\n' : c;
  return text;
}

llvm::Expected<std::string> tilefuzz::decodeSource(StringRef bytes) {
  return isBytecode(bytes) ? bytes.str() : decodeText(bytes);
}

llvm::Expected<std::string> tilefuzz::readSource(StringRef path) {
  llvm::Expected<std::string> source = readBytes(path);
  if (source)
    source = decodeSource(*source);
  if (source)
    return source;
  return formatError("{0}: {1}", getDisplayName(path),
                     llvm::toString(source.takeError()));
}

/// Removes "NAME:LINE" from the front of `message`, and gives the line or 0.
static unsigned consumePlace(StringRef &message, StringRef name) {
  StringRef rest = message;
  unsigned line = 0;
  if (!rest.consume_front(name) || !rest.consume_front(":") ||
      rest.consumeInteger(10, line))
    return 0;
  message = rest;
  return line;
}

unsigned tilefuzz::getErrorLine(StringRef message, StringRef name) {
  return consumePlace(message, name);
}

static void shiftLines(ModuleOp module, StringRef name, unsigned lines) {
  auto shift = [&](Location location) -> Location {
    auto at = dyn_cast<FileLineColLoc>(location);
    if (!at || at.getFilename() != name)
      return location;
    return FileLineColLoc::get(at.getFilename(), at.getLine() + lines,
                               at.getColumn());
  };
  module->walk([&](Operation *op) { op->setLoc(shift(op->getLoc())); });
  module->walk([&](Block *block) {
    for (BlockArgument argument : block->getArguments())
      argument.setLoc(shift(argument.getLoc()));
  });
}

static bool nestsDeeperThan(Operation &op, unsigned depth) {
  for (Region &region : op.getRegions())
    for (Operation &nested : region.getOps())
      if (depth == 0 || nestsDeeperThan(nested, depth - 1))
        return true;
  return false;
}

llvm::Expected<OwningOpRef<ModuleOp>>
tilefuzz::parseModule(StringRef source, MLIRContext &context, StringRef name,
                      unsigned firstLine) {
  unsigned shift = firstLine - 1;
  bool isText = !isBytecode(source);
  if (auto excess = isText ? findExcess(source) : std::nullopt)
    return formatError("{0}:{1}: {2}", name, excess->line + shift,
                       excess->message);

  UnknownDialectScope unknownDialects(context);
  ErrorCollector errors(context);
  // The copy has the terminator and the alignment that the readers rely on.
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(source, name),
                             llvm::SMLoc());
  auto module = parseSourceFile<ModuleOp>(sources, ParserConfig(&context));
  if (!module) {
    StringRef message = errors.getFirst();
    if (unsigned line = isText ? consumePlace(message, name) : 0)
      return formatError("{0}:{1}{2}", name, line + shift, message);
    return formatError("{0}: {1}{2}", name, isText ? "" : "bad bytecode: ",
                       errors.getFirstMessage());
  }
  if (!isText && nestsDeeperThan(**module, limits::nestingDepth))
    return formatError("{0}: nesting is deeper than the limit of {1} levels",
                       name, limits::nestingDepth);
  if (shift != 0)
    shiftLines(*module, name, shift);
  return module;
}

std::string tilefuzz::printWithResources(ModuleOp program,
                                         const OpPrintingFlags &flags) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  // A local scope is quicker, but leaves out resources.
  program->print(stream, OpPrintingFlags(flags).useLocalScope());
  if (text.find("resource") != std::string::npos) {
    text.clear();
    program->print(stream, flags);
  }
  return text;
}

std::string tilefuzz::printProgram(ModuleOp program) {
  return printWithResources(
      program, OpPrintingFlags().printGenericOpForm().enableDebugInfo());
}

/// Makes this process die quietly, and before it can harm the machine.
static void confineProcess(rlim_t seconds) {
  for (int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE, SIGTRAP})
    std::signal(signal, SIG_DFL);
  ::close(STDERR_FILENO);
  auto limit = [](int resource, rlim_t most) {
    rlimit both{most, most};
    setrlimit(resource, &both);
  };
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_CPU, seconds);
  if (!LLVM_ADDRESS_SANITIZER_BUILD)
    limit(RLIMIT_DATA, trialBytes);
}

/// Gives true too if no trial can be made.
static bool survivesParsing(StringRef source, MLIRContext &context,
                            unsigned seconds) {
  pid_t child = fork();
  if (child == 0) {
    confineProcess(seconds);
    auto module = llvm::expectedToOptional(parseModule(source, context, ""));
    // No scan has seen how deeply the attributes of bytecode nest.
    if (module && isBytecode(source))
      (*module)->print(llvm::nulls());
    _exit(0);
  }
  int status = 0;
  if (child > 0)
    llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0);
  return status == 0;
}

static SourceConverter sourceConverter;

void tilefuzz::setSourceConverter(SourceConverter converter) {
  sourceConverter = std::move(converter);
}

static llvm::Expected<OwningOpRef<ModuleOp>>
parseOrConvert(StringRef source, MLIRContext &context, StringRef name,
               unsigned firstLine) {
  auto module = parseModule(source, context, name, firstLine);
  if (module || !sourceConverter)
    return module;
  std::string complaint = toString(module.takeError());
  std::optional<std::string> generic;
  if (StringRef(complaint).contains("custom op '"))
    generic = sourceConverter(source);
  if (!generic)
    return llvm::createStringError(complaint);
  std::string quotedName;
  llvm::raw_string_ostream(quotedName) << StringAttr::get(&context, name);
  return parseModule(replaceAll(*generic, "\"<stdin>\"", quotedName), context,
                     name, firstLine);
}

llvm::Expected<OwningOpRef<ModuleOp>>
tilefuzz::parseModuleWarily(StringRef source, MLIRContext &context,
                            StringRef name, unsigned firstLine,
                            unsigned seconds) {
  if (survivesParsing(source, context, seconds))
    return parseOrConvert(source, context, name, firstLine);
  return formatError("{0}:{1}: {2}, or needs more than {3} s or {4} GiB; the "
                     "input may be damaged",
                     name, firstLine, parserCrashMessage, seconds,
                     trialBytes >> 30);
}
