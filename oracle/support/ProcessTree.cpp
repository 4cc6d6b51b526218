#include "oracle/support/ProcessTree.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <map>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

namespace {
struct TaskStatus {
  pid_t id = 0;
  pid_t parent = 0;
  bool isRunnable = false;
  uint64_t ticks = 0;
};
} // namespace

/// The processes of /proc, or the threads of /proc/PID/task.
static std::vector<TaskStatus> listTasks(const Twine &folder) {
  std::vector<TaskStatus> tasks;
  std::error_code code;
  for (sys::fs::directory_iterator entry(folder, code), end;
       !code && entry != end; entry.increment(code)) {
    TaskStatus task;
    if (!to_integer(sys::path::filename(entry->path()), task.id))
      continue;
    auto text = MemoryBuffer::getFileAsStream(entry->path() + "/stat");
    SmallVector<StringRef, 64> fields;
    if (text)
      SplitString((*text)->getBuffer().rsplit(')').second, fields);
    // After the name: the state, the parent, and from the twelfth on, four
    // times.
    if (fields.size() < 15 || !to_integer(fields[1], task.parent))
      continue;
    task.isRunnable = fields[0] == "R";
    for (StringRef field : ArrayRef(fields).slice(11, 4))
      if (uint64_t ticks = 0; to_integer(field, ticks))
        task.ticks += ticks;
    tasks.push_back(task);
  }
  return tasks;
}

ProcessTree ProcessTree::of(pid_t root) {
  std::multimap<pid_t, TaskStatus> children;
  std::vector<TaskStatus> pending;
  for (const TaskStatus &process : listTasks("/proc")) {
    if (process.id == root)
      pending.push_back(process);
    else
      children.emplace(process.parent, process);
  }
  ProcessTree tree;
  while (!pending.empty()) {
    TaskStatus process = pending.back();
    pending.pop_back();
    tree.members.push_back(process.id);
    tree.cpuSeconds +=
        static_cast<double>(process.ticks) / sysconf(_SC_CLK_TCK);
    for (const TaskStatus &thread :
         listTasks("/proc/" + Twine(process.id) + "/task"))
      tree.isRunnable |= thread.isRunnable;
    while (auto child = children.extract(process.id))
      pending.push_back(child.mapped());
  }
  return tree;
}
