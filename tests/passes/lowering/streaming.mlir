// A function that depends on the vector length runs in streaming mode, and has
// ZA only if it uses tiles.
// RUN: tilefuzz-opt %s --split-input-file --tilefuzz-lower-to-sme | FileCheck %s

// CHECK: llvm.func @length() -> i64 attributes {arm_locally_streaming}
func.func @length() -> index {
  %vscale = vector.vscale
  return %vscale : index
}

// CHECK: llvm.func @tile({{.*}}) attributes {arm_locally_streaming, arm_new_za}
func.func @tile(%c: memref<?x?xf32>, %i: index) {
  %zero = arith.constant dense<0.0> : vector<[4]x[4]xf32>
  vector.transfer_write %zero, %c[%i, %i] {in_bounds = [true, true]} : vector<[4]x[4]xf32>, memref<?x?xf32>
  return
}

// -----

// Streaming mode has no gather.
// CHECK: llvm.func @gather(
// CHECK-NOT: streaming
// CHECK: llvm.intr.masked.gather
func.func @gather(%c: memref<?xf32>, %i: index) {
  %at = vector.step : vector<[4]xindex>
  %mask = vector.create_mask %i : vector<[4]xi1>
  %zero = arith.constant dense<0.0> : vector<[4]xf32>
  %v = vector.gather %c[%i] [%at], %mask, %zero
      : memref<?xf32>, vector<[4]xindex>, vector<[4]xi1>, vector<[4]xf32> into vector<[4]xf32>
  vector.maskedstore %c[%i], %mask, %v : memref<?xf32>, vector<[4]xi1>, vector<[4]xf32>
  return
}
