// Which memrefs may overlap, and which ops may touch them.

#include "passes/common/Aliasing.h"

#include "tests/unit/buffers/Fixture.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

/// Each test names its values by marking their ops with a unit attribute.
class Aliasing : public BufferTest {
protected:
  bool parseBody(StringRef body) {
    return parse((R"(
      !m = memref<8xf32>
      memref.global "private" @g : !m
      memref.global "private" @h : !m
      func.func private @opaque(!m) -> !m
      func.func @f(%a: !m, %b: !m, %c: !m, %p: i1, %n: index, %x: f32) {)" +
                  body + "\n return }")
                     .str());
  }

  Value argument(unsigned number) {
    return find<func::FuncOp>().back().getArgument(number);
  }

  Operation *op(StringRef mark) {
    return *llvm::find_if(find<Operation *>(),
                          [&](Operation *op) { return op->hasAttr(mark); });
  }

  Value value(StringRef mark) { return op(mark)->getResult(0); }

  /// Which of the three memref arguments `memref` may alias, such as "ab".
  std::string aliasedArguments(Value memref) {
    std::string names;
    for (unsigned number : {0, 1, 2})
      if (mayAlias(memref, argument(number), /*mayAliasArgs=*/false))
        names += "abc"[number];
    return names;
  }
};

} // namespace

TEST_F(Aliasing, ArgumentsAreDisjointUnlessToldOtherwise) {
  ASSERT_TRUE(parseBody("%l = memref.alloc() {local} : !m"));
  EXPECT_EQ(aliasedArguments(argument(0)), "a");
  EXPECT_TRUE(mayAlias(argument(0), argument(1), /*mayAliasArgs=*/true));
  EXPECT_FALSE(mayAlias(argument(0), value("local"), /*mayAliasArgs=*/true));
}

TEST_F(Aliasing, FollowsControlFlow) {
  ASSERT_TRUE(parseBody(R"(
    %s = arith.select %p, %a, %b {select} : !m
    %r:2 = scf.for %i = %n to %n step %n iter_args(%u = %b, %v = %c) -> (!m, !m) {
      scf.yield %v, %u : !m, !m
    } {swap}
    cf.cond_br %p, ^next(%a : !m), ^next(%c : !m)
  ^next(%joined: !m):
    %view = memref.cast %joined {branch} : !m to memref<?xf32>)"));
  EXPECT_EQ(aliasedArguments(value("select")), "ab");
  EXPECT_EQ(aliasedArguments(value("swap")), "bc");
  EXPECT_EQ(aliasedArguments(find<scf::ForOp>()[0].getRegionIterArg(0)), "bc");
  EXPECT_EQ(aliasedArguments(value("branch")), "ac");
}

TEST_F(Aliasing, CallResultsReachAllButPrivateAllocations) {
  ASSERT_TRUE(parseBody(R"(
    %kept = memref.alloc() {kept} : !m
    %given = memref.alloc() {given} : !m
    %r = func.call @opaque(%given) {call} : (!m) -> !m)"));
  EXPECT_EQ(aliasedArguments(value("call")), "abc");
  EXPECT_TRUE(mayAlias(value("call"), value("given"), false));
  EXPECT_FALSE(mayAlias(value("call"), value("kept"), false));
  MemoryAccess access = getAccess(op("call"), argument(0), false);
  EXPECT_TRUE(access.reads && access.writes && access.frees);
}

TEST_F(Aliasing, GlobalsAliasByName) {
  ASSERT_TRUE(parseBody(R"(
    %0 = memref.get_global @g : !m {first}
    %1 = memref.get_global @g : !m {second}
    %2 = memref.get_global @h : !m {other})"));
  EXPECT_TRUE(mayAlias(value("first"), value("second"), false));
  EXPECT_FALSE(mayAlias(value("first"), value("other"), false));
  EXPECT_EQ(aliasedArguments(value("first")), "abc");
}

TEST_F(Aliasing, ComparesSubViews) {
  ASSERT_TRUE(parseBody(R"(
    %0 = memref.subview %a[0] [4] [1] {low} : !m to memref<4xf32, strided<[1]>>
    %1 = memref.subview %a[0] [4] [1] {low} : !m to memref<4xf32, strided<[1]>>
    %2 = memref.subview %a[4] [4] [1] {high}
        : !m to memref<4xf32, strided<[1], offset: 4>>
    %3 = memref.subview %a[3] [4] [1] {middle}
        : !m to memref<4xf32, strided<[1], offset: 3>>
    %4 = memref.subview %a[0] [4] [2] {even} : !m to memref<4xf32, strided<[2]>>)"));
  EXPECT_FALSE(mayAlias(value("low"), value("high"), false));
  EXPECT_TRUE(mayAlias(value("low"), value("middle"), false));
  EXPECT_TRUE(mayAlias(value("even"), value("high"), false));
  EXPECT_TRUE(isSameView(value("low"), find<memref::SubViewOp>()[1]));
  EXPECT_FALSE(isSameView(value("low"), value("even")));
}

TEST_F(Aliasing, SeesNestedEffects) {
  ASSERT_TRUE(parseBody(R"(
    scf.if %p {
      memref.copy %a, %b : !m to !m
      memref.dealloc %c : !m
    } {nest})"));
  auto describe = [&](unsigned number) {
    MemoryAccess access = getAccess(op("nest"), argument(number), false);
    return std::tuple(access.reads, access.writes, access.frees);
  };
  EXPECT_EQ(describe(0), std::tuple(true, false, false));
  EXPECT_EQ(describe(1), std::tuple(false, true, false));
  EXPECT_EQ(describe(2), std::tuple(false, false, true));
}

TEST_F(Aliasing, AStoredMemRefEscapes) {
  ASSERT_TRUE(parseBody(R"(
    %cell = memref.alloc() {cell} : memref<!m>
    %stored = memref.alloc() {stored} : !m
    memref.store %stored, %cell[] : memref<!m>)"));
  EXPECT_FALSE(getLocalUses(value("stored")));
  EXPECT_TRUE(getLocalUses(value("cell")));
}
