// Every kind of argument and result travels to the guest and back.
// RUN: tilefuzz check %s --pipeline cse --json > %t
// RUN: tilefuzz check %s --pipeline cse --json --target host >> %t
// RUN: FileCheck %s < %t
// CHECK-COUNT-16: "verdict":"pass"

func.func @scalars(%a: i1, %b: i8, %c: f16, %d: bf16, %e: f64, %f: index) -> (index, f64, bf16, f16, i8, i1) {
  return %f, %e, %d, %c, %b, %a : index, f64, bf16, f16, i8, i1
}

func.func @vectors(%v: vector<2x3xi16>, %m: vector<2x3xi1>) -> (vector<2x3xi16>, vector<2x3xi1>) {
  %twice = arith.addi %v, %v : vector<2x3xi16>
  %r = arith.select %m, %v, %twice : vector<2x3xi1>, vector<2x3xi16>
  return %r, %m : vector<2x3xi16>, vector<2x3xi1>
}

func.func @strided(%in: memref<?x3xf32, strided<[?, 2], offset: ?>>, %out: memref<?x3xf32, strided<[7, 1], offset: 5>>) {
  memref.copy %in, %out : memref<?x3xf32, strided<[?, 2], offset: ?>> to memref<?x3xf32, strided<[7, 1], offset: 5>>
  return
}

func.func @view(%m: memref<4x6xi32>) -> memref<2x3xi32, strided<[12, 2], offset: 1>> {
  %v = memref.subview %m[0, 1] [2, 3] [2, 2] : memref<4x6xi32> to memref<2x3xi32, strided<[12, 2], offset: 1>>
  return %v : memref<2x3xi32, strided<[12, 2], offset: 1>>
}

func.func @degenerate(%scalar: tensor<f32>, %empty: tensor<0x3xi1>) -> (tensor<0x3xi1>, tensor<f32>) {
  return %empty, %scalar : tensor<0x3xi1>, tensor<f32>
}

// A global starts afresh in each run.
memref.global "private" @counter : memref<i32> = dense<5>
func.func @count(%step: i32) -> i32 {
  %cell = memref.get_global @counter : memref<i32>
  %old = memref.load %cell[] : memref<i32>
  %new = arith.addi %old, %step : i32
  memref.store %new, %cell[] : memref<i32>
  return %new : i32
}

// The kernel does not stand in for the C library's function of that name.
func.func @expf(%x: f32) -> f32 {
  %r = math.exp %x : f32
  return %r : f32
}

// Nor does a function that it calls.
func.func @calls_expf(%x: f32) -> f32 {
  %r = call @expf(%x) : (f32) -> f32
  return %r : f32
}
