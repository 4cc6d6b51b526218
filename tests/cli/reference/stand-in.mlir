// An attribute that the interpreter does not model is not ignored, and a record
// says that the lowering stood in.
// RUN: tilefuzz check %s -j1 --target host --pipeline cse | FileCheck %s
// RUN: tilefuzz check %s -j1 --target host --pipeline cse --json | FileCheck %s --check-prefix=JSON

// CHECK: @library: pass
// CHECK-NEXT: reference: compiled
// JSON: "function":"library",{{.*}}"reference":"compiled"
func.func @library(%m: memref<4xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"],
                  library_call = "twice"} outs(%m : memref<4xi32>) {
  ^bb0(%x: i32):
    %y = arith.addi %x, %x : i32
    linalg.yield %y : i32
  }
  return
}

// CHECK: @plain: pass
// CHECK-NOT: reference:
// JSON: "function":"plain",{{.*}}"reference":"interpreter"
func.func @plain(%x: i32) -> i32 {
  return %x : i32
}
