// The arguments and results that tests have.
// RUN: tilefuzz check %s -j1 --pipeline cse --svl 128,512 --vl 256 | FileCheck %s --check-prefix=SAME
// RUN: %{edit} --svl 128,512 --vl 256 | FileCheck %s

// SAME: @scalable: pass{{$}}
// The fifth lane exists only at the longer length.
// EDIT long-lanes: arith.constant 100 : index => llvm.mlir.constant(4 : i64) : i64 %n = arith.index_cast %limit : i64 to index && create_mask %limit => create_mask %n
// CHECK: long-lanes: mismatch (run) result 0 at [4]{{.*}}at SVL 512 with VL 256;
func.func @scalable(%v: vector<[4]xf32>, %k: i16, %rows: vector<2x[8]xi16>, %m: vector<[4]xi1>)
    -> (vector<[4]xf32>, i16, vector<2x[8]xi16>, vector<[4]xi1>) {
  %limit = arith.constant 100 : index
  %all = vector.create_mask %limit : vector<[4]xi1>
  %n2 = arith.negf %v : vector<[4]xf32>
  %r = arith.select %all, %n2, %v : vector<[4]xi1>, vector<[4]xf32>
  %twice = arith.addi %rows, %rows : vector<2x[8]xi16>
  %both = arith.andi %m, %all : vector<[4]xi1>
  return %r, %k, %twice, %both : vector<[4]xf32>, i16, vector<2x[8]xi16>, vector<[4]xi1>
}

// SAME: @tile: pass (interpreted only)
// EDIT untransposed: return %t => return %x
// CHECK: untransposed: mismatch (run) result 0 at [0, 1]
func.func @tile(%x: vector<[4]x[4]xi32>) -> vector<[4]x[4]xi32> {
  %t = vector.transpose %x, [1, 0] : vector<[4]x[4]xi32> to vector<[4]x[4]xi32>
  return %t : vector<[4]x[4]xi32>
}

// SAME: @unranked: pass{{$}}
func.func @unranked(%m: memref<*xi32>, %x: i32, %other: memref<*xf32>) -> (memref<*xf32>, index) {
  %ranked = memref.cast %m : memref<*xi32> to memref<?x3x2xi32>
  linalg.fill ins(%x : i32) outs(%ranked : memref<?x3x2xi32>)
  %rank = memref.rank %other : memref<*xf32>
  return %other, %rank : memref<*xf32>, index
}

// SAME: @spaces: pass{{$}}
func.func @spaces(%from: memref<4xf32, #gpu.address_space<workgroup>>, %to: memref<4xf32, 3>) {
  linalg.copy ins(%from : memref<4xf32, #gpu.address_space<workgroup>>) outs(%to : memref<4xf32, 3>)
  return
}

// SAME: @of_vectors: pass (interpreted only)
// EDIT other-vector: %m[1] => %m[0]
// CHECK: other-vector: mismatch (run) argument 0 at [0, 0, 0]
func.func @of_vectors(%m: memref<2xvector<2x3xi8>>, %v: vector<2x3xi8>) {
  affine.store %v, %m[1] : memref<2xvector<2x3xi8>>
  return
}

// SAME: @nibbles: pass{{$}}
// EDIT unsigned: extsi => extui
// CHECK: unsigned: mismatch (run) result 0
func.func @nibbles(%v: vector<8xi4>, %t: tensor<3xi2>) -> (vector<8xi32>, tensor<3xi2>) {
  %r = arith.extsi %v : vector<8xi4> to vector<8xi32>
  return %r, %t : vector<8xi32>, tensor<3xi2>
}

// SAME: @small_floats: pass (interpreted only)
// EDIT through-f4: return %narrow => %four = arith.truncf %sum : vector<4xf32> to vector<4xf4E2M1FN> %back = arith.extf %four : vector<4xf4E2M1FN> to vector<4xf32> %again = arith.truncf %back : vector<4xf32> to vector<4xf8E5M2> return %again
// CHECK: through-f4: {{mismatch|memory-error}} (run) result 0
func.func @small_floats(%a: vector<4xf8E4M3FN>, %b: vector<4xf4E2M1FN>) -> vector<4xf8E5M2> {
  %x = arith.extf %a : vector<4xf8E4M3FN> to vector<4xf32>
  %y = arith.extf %b : vector<4xf4E2M1FN> to vector<4xf32>
  %sum = arith.addf %x, %y : vector<4xf32>
  %narrow = arith.truncf %sum : vector<4xf32> to vector<4xf8E5M2>
  return %narrow : vector<4xf8E5M2>
}

// RUN: tilefuzz check %s --entry rounding --target host --pipeline '' --values --input 0=0.3,2.5,-5,100 | FileCheck %s --check-prefix=ROUND
// ROUND: 1 of 8 values may be anything
// ROUND-NEXT: expected: 0.5 2 -4 0
// ROUND-NEXT: expected: 0.3125 2.5 -5 96
func.func @rounding(%x: vector<4xf32>) -> (vector<4xf4E2M1FN>, vector<4xf8E4M3FN>) {
  %a = arith.truncf %x : vector<4xf32> to vector<4xf4E2M1FN>
  %b = arith.truncf %x : vector<4xf32> to vector<4xf8E4M3FN>
  return %a, %b : vector<4xf4E2M1FN>, vector<4xf8E4M3FN>
}

// SAME: @partly_defined: pass{{$}}
// SAME-NEXT: 2 of 4 values may be anything
// EDIT fills-the-rest: tensor.empty() => arith.constant dense<9>
// CHECK: fills-the-rest: pass
// EDIT other-half: %e[0] => %e[2]
// CHECK: other-half: memory-error (run) result 0 is uninitialised or poison at [0]
func.func @partly_defined(%x: tensor<2xi32>) -> tensor<4xi32> {
  %e = tensor.empty() : tensor<4xi32>
  %r = tensor.insert_slice %x into %e[0] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %r : tensor<4xi32>
}

// SAME: @dynamic_tiles: pass{{$}}
func.func @dynamic_tiles(%x: tensor<5x7xi32>, %into: tensor<?x?x?x2xi32>, %tile: index, %pad: i32) -> (tensor<?x?x?x2xi32>, tensor<5x7xi32>) {
  %p = linalg.pack %x padding_value(%pad : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [%tile, 2]
      into %into : tensor<5x7xi32> -> tensor<?x?x?x2xi32>
  %u = linalg.unpack %into outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [%tile, 2]
      into %x : tensor<?x?x?x2xi32> -> tensor<5x7xi32>
  return %p, %u : tensor<?x?x?x2xi32>, tensor<5x7xi32>
}

// No sizes suit two lengths, so each length gets its own.
// SAME: @scalable_tiles: pass{{$}}
// EDIT wrong-when-long: return %p => %one = arith.constant 1 : index %short = arith.cmpi eq, %scale, %one : index %r = arith.select %short, %p, %into : tensor<?x?xi32> return %r
// CHECK: wrong-when-long: mismatch (run) result 0{{.*}}at SVL 512
func.func @scalable_tiles(%flat: tensor<?xi32>, %into: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %four = arith.constant 4 : index
  %scale = vector.vscale
  %width = arith.muli %scale, %four : index
  %p = linalg.pack %flat inner_dims_pos = [0] inner_tiles = [%width] into %into : tensor<?xi32> -> tensor<?x?xi32>
  return %p : tensor<?x?xi32>
}
