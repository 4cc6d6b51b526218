// The lowering keeps the modes that a module has chosen, and ZA survives a call
// of a function that has its own, or none.
// RUN: tilefuzz check %s --entry=kernel --pipeline=cse --svl=128,512 --vl=256 --keep=%t | FileCheck %s
// RUN: cat %t/*assembly.s | FileCheck %s --check-prefix=CODE
// CHECK: @kernel: pass
// CODE-DAG: bl __arm_tpidr2_restore
// CODE-DAG: bl __arm_tpidr2_save

func.func private @add(%v: vector<[4]xi32>) attributes {arm_streaming, arm_inout_za} {
  %row = arith.constant 0 : i32
  %all = arith.constant dense<true> : vector<[4]xi1>
  "arm_sme.intr.write.vert"(%row, %all, %v) <{tile_id = 2 : i32}> : (i32, vector<[4]xi1>, vector<[4]xi32>) -> ()
  return
}

// The call keeps it clear of the known issue new-za-leaf-return.
func.func private @own(%x: f32) -> f32 attributes {arm_new_za} {
  "arm_sme.intr.zero"() <{tile_mask = 255 : i32}> : () -> ()
  %y = call @plain(%x) : (f32) -> f32
  return %y : f32
}

func.func private @plain(%x: f32) -> f32 {
  %y = math.sin %x : f32
  return %y : f32
}

func.func @kernel(%in: memref<64xi32>, %out: memref<128xi16>, %x: f32) -> f32
    attributes {arm_locally_streaming, arm_new_za} {
  %c0 = arith.constant 0 : index
  %v = vector.load %in[%c0] : memref<64xi32>, vector<[4]xi32>
  call @add(%v) : (vector<[4]xi32>) -> ()
  %w = call @own(%x) : (f32) -> f32
  %y = call @plain(%w) : (f32) -> f32
  // Tile 0 of 16-bit elements has the rows of tile 2 of 32-bit ones.
  %column = arith.constant 0 : i32
  %all = arith.constant dense<true> : vector<[8]xi1>
  %zero = arith.constant dense<0> : vector<[8]xi16>
  %h = "arm_sme.intr.read.vert"(%zero, %all, %column) <{tile_id = 0 : i32}> : (vector<[8]xi16>, vector<[8]xi1>, i32) -> vector<[8]xi16>
  vector.store %h, %out[%c0] : memref<128xi16>, vector<[8]xi16>
  return %y : f32
}
