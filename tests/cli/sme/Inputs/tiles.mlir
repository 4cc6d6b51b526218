// Two tiles of 32-bit elements and two of 64-bit ones are live at once.
func.func @mixed(%a: memref<9x9xf32>, %b: memref<9x9xi32>, %c: memref<9x9xf64>,
                 %x: memref<256xi8>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %f32 = arith.constant 0.0 : f32
  %f64 = arith.constant 0.0 : f64
  %words = vector.create_mask %c9, %c9 : vector<[4]x[4]xi1>
  %doubles = vector.create_mask %c9, %c9 : vector<[2]x[2]xi1>
  %few = vector.create_mask %c2 : vector<[4]xi1>
  %many = vector.create_mask %c9 : vector<[4]xi1>
  %t = arm_sme.tile_load %a[%c0, %c0], %f32, %words layout<vertical> : memref<9x9xf32>, vector<[4]x[4]xf32>
  %d = arm_sme.tile_load %c[%c0, %c0], %f64, %doubles : memref<9x9xf64>, vector<[2]x[2]xf64>
  %e = arm_sme.tile_load %c[%c0, %c0], %f64, %doubles layout<vertical> : memref<9x9xf64>, vector<[2]x[2]xf64>
  %bytes = vector.load %x[%c0] : memref<256xi8>, vector<[16]xi8>
  %i = arm_sme.smopa_4way %bytes, %bytes : vector<[16]xi8>, vector<[16]xi8> into vector<[4]x[4]xi32>
  %row = arm_sme.extract_tile_slice %t[%c0] : vector<[4]xf32> from vector<[4]x[4]xf32>
  %u = arm_sme.outerproduct %row, %row acc(%t) masks(%few, %many) : vector<[4]xf32>, vector<[4]xf32>
  arm_sme.tile_store %u, %a[%c0, %c0], %words layout<vertical> : memref<9x9xf32>, vector<[4]x[4]xf32>
  arm_sme.tile_store %i, %b[%c0, %c0], %words : memref<9x9xi32>, vector<[4]x[4]xi32>
  arm_sme.tile_store %d, %c[%c0, %c0], %doubles : memref<9x9xf64>, vector<[2]x[2]xf64>
  %narrow = vector.create_mask %c2, %c9 : vector<[2]x[2]xi1>
  arm_sme.tile_store %e, %c[%c2, %c0], %narrow : memref<9x9xf64>, vector<[2]x[2]xf64>
  // This one takes a tile that another has used.
  %j = arm_sme.umops_4way %bytes, %bytes : vector<[16]xi8>, vector<[16]xi8> into vector<[4]x[4]xi32>
  %corner = vector.create_mask %c2, %c2 : vector<[4]x[4]xi1>
  arm_sme.tile_store %j, %b[%c0, %c0], %corner : memref<9x9xi32>, vector<[4]x[4]xi32>
  return
}

// A tile of bytes is all of ZA, so one of these is spilled.
func.func @spilled(%a: memref<9x9xi8>, %b: memref<9x9xi64>) {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %i8 = arith.constant 0 : i8
  %i64 = arith.constant 0 : i64
  %bytes = vector.create_mask %c9, %c9 : vector<[16]x[16]xi1>
  %doubles = vector.create_mask %c9, %c9 : vector<[2]x[2]xi1>
  %s = arm_sme.tile_load %a[%c0, %c0], %i8, %bytes : memref<9x9xi8>, vector<[16]x[16]xi8>
  %t = arm_sme.tile_load %b[%c0, %c0], %i64, %doubles : memref<9x9xi64>, vector<[2]x[2]xi64>
  arm_sme.tile_store %s, %a[%c0, %c0], %bytes layout<vertical> : memref<9x9xi8>, vector<[16]x[16]xi8>
  arm_sme.tile_store %t, %b[%c0, %c0], %doubles layout<vertical> : memref<9x9xi64>, vector<[2]x[2]xi64>
  return
}
