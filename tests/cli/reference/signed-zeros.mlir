// DEFINE: %{check} = tilefuzz check %s -j1 --target host --pipeline '' --values

// RUN: %{check} --entry sign --input 0=-0 | FileCheck %s --check-prefix=INPUT
// INPUT: expected: -1
func.func @sign(%x: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %r = math.copysign %one, %x : f32
  return %r : f32
}

// RUN: %{check} --entry outer --input 0=0 --input 1=-1 | FileCheck %s --check-prefix=OUTER
// OUTER: expected: -1 -1 -1 -1
func.func @outer(%a: vector<2xf32>, %b: vector<2xf32>) -> vector<2x2xf32> {
  %one = arith.constant dense<1.0> : vector<2x2xf32>
  %p = vector.outerproduct %a, %b : vector<2xf32>, vector<2xf32>
  %s = math.copysign %one, %p : vector<2x2xf32>
  return %s : vector<2x2xf32>
}
