#include "oracle/runner/Linker.h"

#include "oracle/compiler/EntryPoint.h"
#include "oracle/guest/Protocol.h"

#include "llvm/ExecutionEngine/JITLink/JITLink.h"

using namespace llvm;
using namespace llvm::jitlink;
using namespace tilefuzz;

namespace {

/// The image is finished when its bytes are: there is nothing to finalise.
struct NoAllocation : JITLinkMemoryManager::InFlightAlloc {
  void finalize(
      JITLinkMemoryManager::InFlightAlloc::OnFinalizedFunction done) override {
    done(JITLinkMemoryManager::FinalizedAlloc(orc::ExecutorAddr(1)));
  }
  void abandon(OnAbandonedFunction done) override { done(Error::success()); }
};

/// Gives each segment its place in the image.
class ImageLayout : public JITLinkMemoryManager {
public:
  ImageLayout(Image &image, uint64_t address, size_t spareBytes)
      : image(image), address(address), spareBytes(spareBytes) {}

  void allocate(const JITLinkDylib *, LinkGraph &graph,
                OnAllocatedFunction done) override {
    BasicLayout layout(graph);
    uint64_t codeSize =
        place(layout, orc::MemProt::Read | orc::MemProt::Exec, 0);
    image.textSize = codeSize;
    codeSize = alignTo(place(layout, orc::MemProt::Read, codeSize), 4);
    image.code.resize(codeSize + spareBytes);
    uint64_t dataStart = alignTo(image.code.size(), guest::pageBytes);
    uint64_t end = place(layout, orc::MemProt::Read | orc::MemProt::Write,
                         dataStart + guest::flagCount * sizeof(uint64_t));
    if (end > guest::imageBytes)
      return done(createStringError("its code and globals are too large"));
    image.data.resize(end - dataStart);

    for (auto &[group, segment] : layout.segments()) {
      uint64_t offset = segment.Addr.getValue() - address;
      if (offset > end)
        return done(createStringError("a section has unusual permissions"));
      segment.WorkingMem = offset < dataStart
                               ? image.code.data() + offset
                               : image.data.data() + (offset - dataStart);
    }
    if (Error error = layout.apply())
      return done(std::move(error));
    done(std::make_unique<NoAllocation>());
  }

  void deallocate(std::vector<FinalizedAlloc> allocations,
                  OnDeallocatedFunction done) override {
    for (FinalizedAlloc &allocation : allocations)
      allocation.release();
    done(Error::success());
  }

private:
  /// Places the segments with `protection` from `offset` on; returns their end.
  uint64_t place(BasicLayout &layout, orc::MemProt protection,
                 uint64_t offset) const {
    for (auto &[group, segment] : layout.segments()) {
      if (group.getMemProt() != protection)
        continue;
      offset = alignTo(offset, segment.Alignment);
      segment.Addr = orc::ExecutorAddr(address + offset);
      offset += segment.ContentSize + segment.ZeroFillSize;
    }
    return offset;
  }

  Image &image;
  uint64_t address;
  size_t spareBytes;
};

/// Answers every request at once, so that linking ends before `link` returns.
class Context : public JITLinkContext {
public:
  Context(ImageLayout &layout, const AddressSpace &space, Image &image,
          std::string &error)
      : JITLinkContext(nullptr), layout(layout), space(space), image(image),
        error(error) {}

  JITLinkMemoryManager &getMemoryManager() override { return layout; }
  void notifyFailed(Error cause) override {
    error = toString(std::move(cause));
  }
  void
  notifyFinalized(JITLinkMemoryManager::FinalizedAlloc allocation) override {
    allocation.release();
  }

  void lookup(const LookupMap &wanted,
              std::unique_ptr<JITLinkAsyncLookupContinuation> next) override {
    AsyncLookupResult found;
    for (const auto &[name, flags] : wanted) {
      auto symbol = space.symbols.find(*name);
      if (symbol == space.symbols.end())
        return next->run(createStringError("it calls '" + *name +
                                           "', which is not defined"));
      found[name] = {orc::ExecutorAddr(symbol->second),
                     JITSymbolFlags::Exported};
    }
    next->run(std::move(found));
  }

  Error notifyResolved(LinkGraph &graph) override {
    for (Symbol *symbol : graph.defined_symbols())
      if (symbol->hasName() && *symbol->getName() == entryPointName) {
        image.entryOffset =
            symbol->getAddress().getValue() - space.imageAddress;
        return Error::success();
      }
    return createStringError("its entry point has been removed");
  }

private:
  ImageLayout &layout;
  const AddressSpace &space;
  Image &image;
  std::string &error;
};

} // namespace

Result<Image> tilefuzz::link(StringRef object, const AddressSpace &space,
                             size_t spareBytes) {
  auto names = std::make_shared<orc::SymbolStringPool>();
  Expected<std::unique_ptr<LinkGraph>> graph =
      createLinkGraphFromObject(MemoryBufferRef(object, "kernel"), names);
  Image image;
  std::string error;
  ImageLayout layout(image, space.imageAddress, spareBytes);
  if (graph)
    jitlink::link(std::move(*graph),
                  std::make_unique<Context>(layout, space, image, error));
  else
    error = toString(graph.takeError());
  if (!error.empty())
    return Failure::unsupported("the kernel cannot be linked: " + error);
  return image;
}
