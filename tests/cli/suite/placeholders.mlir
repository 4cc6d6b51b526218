// An op that no dialect defines, or a call of a declaration, observes its
// operands and gives a fixed function of them.
// RUN: %{edit} --target host | FileCheck %s
// RUN: tilefuzz check %s -j1 --target host --pipeline 'one-shot-bufferize{bufferize-function-boundaries},func.func(affine-loop-tile{tile-size=2},affine-loop-unroll),canonicalize' \
// RUN:   --json | FileCheck %s --check-prefix=PASSES
// PASSES-COUNT-4: "verdict":"pass"{{.*}}"depth":"interpreted"

func.func private @log(tensor<?xf32>) -> tensor<?xf32>

// EDIT same: %x, %x => %x, %x
// CHECK: same: pass (interpreted) it cannot be compiled and run: 'my.first' has no code
// EDIT operand: "my.second"(%y) => "my.second"(%x)
// CHECK: operand: mismatch (run) operand 0 of 'my.second' (event 1)
// EDIT order: my.first => my.other && my.second => my.first && my.other => my.second
// CHECK: order: mismatch (run) event 0: expected 'my.first'({{.*}}), got 'my.second'
// EDIT dropped: "my.second"(%y) : (i32) -> () =>
// CHECK: dropped: mismatch (run) event 1: expected 'my.second'({{.*}}), got nothing more
func.func @straight(%x: i32) {
  %y = arith.addi %x, %x : i32
  "my.first"(%y) : (i32) -> ()
  "my.second"(%y) : (i32) -> ()
  return
}

// EDIT interchanged: %i = 0 to 3 => %k = 0 to 5 && %j = 0 to 5 => %i = 0 to 3 && %k => %j
// CHECK: interchanged: pass
// EDIT short: 0 to 5 => 0 to 4
// CHECK: short: mismatch (run) 'my.visit'(0, 4) is missing from events 0 to 14
func.func @nest() {
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 5 {
      "my.visit"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// EDIT other-result: return %r#0 => return %r#1
// CHECK: other-result: mismatch (run) result 0
func.func @source(%x: i32) -> vector<4xi32> {
  %r:2 = "my.source"(%x) : (i32) -> (vector<4xi32>, vector<4xi32>)
  return %r#0 : vector<4xi32>
}

// EDIT contents: @log(%n) => @log(%t)
// CHECK: contents: mismatch (run) operand 0 of '@log' (event 0) at [0]
func.func @call(%t: tensor<?xf32>) -> f32 {
  %n = linalg.negf ins(%t : tensor<?xf32>) outs(%t : tensor<?xf32>) -> tensor<?xf32>
  %r = call @log(%n) : (tensor<?xf32>) -> tensor<?xf32>
  %zero = arith.constant 0 : index
  %first = tensor.extract %r[%zero] : tensor<?xf32>
  return %first : f32
}
