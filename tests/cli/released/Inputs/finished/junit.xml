<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="tilefuzz" tests="2" failures="0" errors="0" skipped="1" time="11.813"><testsuite name="tilefuzz" tests="2" failures="0" errors="0" skipped="1" time="11.813"><testcase classname="tilefuzz" name="campaign" time="11.813"><system-out>24 cases in 11.8 s; 24 compared; 1 known issue.
pass: 23
memory-error: 1</system-out>
</testcase>
<testcase classname="tilefuzz.memory-error" name="known-hoist-transfer-zero-trip"><skipped message="known issue hoist-transfer-zero-trip"></skipped>
<system-out>'vector.transfer_read': read at [7] is outside sizes [6]; in the interpreter
seen: 1 case; not reduced
blame: transform.structured.hoist_redundant_vector_transfers
signature: memory-error | transform.structured.hoist_redundant_vector_transfers | out-of-bounds-read
folder: findings/known-hoist-transfer-zero-trip
replay: tilefuzz repro --timeout=2 --known=upstream tf3.chains+nests.upstream.host.2.7.wsme-frame-vl-above-svl.191500df

module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(loop-invariant-code-motion)",
    @script0,
    "func.func(loop-invariant-code-motion)",
    @script1],
  tilefuzz.inputs = [
    {argument = 0, values = array&lt;i64: 7&gt;},
    {argument = 1, values = array&lt;i64: 3, -2, 4, -9, -7, 7, 8, 2, 2, -4, 9, 8, -3, 7, -9, 9, -6, -5, -9, -6&gt;},
    {argument = 2, values = array&lt;i64: 6, 1, 1, 6, 5, 1&gt;},
    {argument = 3, values = array&lt;i64: 0&gt;}],
  tilefuzz.target = "host",
  tilefuzz.opt_level = 0,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.token = "tf3.chains+nests.upstream.host.2.7.wsme-frame-vl-above-svl.191500df",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
  func.func @kernel(%arg0: index, %arg1: memref&lt;5x4xf64&gt;, %arg2: memref&lt;6xf64&gt;, %arg3: index) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %c31_i32 = arith.constant 31 : i32
    %c1 = arith.constant 1 : index
    scf.for %arg4 = %c0 to %arg3 step %c1 {
      %0 = vector.transfer_read %arg1[%arg4, %c0], %cst {in_bounds = [true]} : memref&lt;5x4xf64&gt;, vector&lt;4xf64&gt;
      %1 = vector.transfer_read %arg2[%arg0], %cst {in_bounds = [true]} : memref&lt;6xf64&gt;, vector&lt;4xf64&gt;
      %2 = arith.addf %1, %0 : vector&lt;4xf64&gt;
      %3 = vector.reduction &lt;add&gt;, %1 : vector&lt;4xf64&gt; into f64
      %4 = arith.fptosi %3 : f64 to i32
      %5 = arith.remsi %4, %c31_i32 : i32
      %6 = arith.sitofp %5 : i32 to f64
      %7 = vector.broadcast %6 : f64 to vector&lt;4xf64&gt;
      %8 = arith.addf %2, %7 : vector&lt;4xf64&gt;
      vector.transfer_write %8, %arg2[%arg0] {in_bounds = [true]} : vector&lt;4xf64&gt;, memref&lt;6xf64&gt;
    }
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -&gt; !transform.any_op
        %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -&gt; !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -&gt; !transform.any_op
        %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -&gt; !transform.any_op
      }
      transform.yield 
    }
  }
}
</system-out>
</testcase>
</testsuite>
</testsuites>
