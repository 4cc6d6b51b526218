// Ops with no vector form that is provably right stay as they are.
// RUN: tilefuzz-opt %s --tilefuzz-vectorize=remarks --verify-diagnostics -o %t.after
// RUN: tilefuzz-opt %s | diff - %t.after

func.func @strided_output(%a: memref<4x4xf32>, %b: memref<4x4xf32>, %c: memref<4x4xf32, strided<[8, 2]>>) {
  // expected-remark @below {{the output's inner stride is not known to be 1}}
  linalg.matmul
      ins(%a, %b : memref<4x4xf32>, memref<4x4xf32>) outs(%c : memref<4x4xf32, strided<[8, 2]>>)
  return
}

func.func @empty(%a: memref<4x0xf32>, %b: memref<0x4xf32>, %c: memref<4x4xf32>) {
  // expected-remark @below {{it is empty}}
  linalg.matmul
      ins(%a, %b : memref<4x0xf32>, memref<0x4xf32>) outs(%c : memref<4x4xf32>)
  return
}

func.func @overlap(%a: memref<4x4xf32>, %c: memref<4x4xf32>) {
  // expected-remark @below {{operand 1 may overlap an output}}
  linalg.matmul ins(%a, %c : memref<4x4xf32>, memref<4x4xf32>) outs(%c : memref<4x4xf32>)
  return
}

func.func @reversed(%a: memref<8xf32>, %c: memref<8xf32>) {
  // expected-remark @below {{operand 0 is not contiguous along loop 0}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (7 - i)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]}
      ins(%a : memref<8xf32>) outs(%c : memref<8xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  return
}

func.func @library_call(%a: memref<8xf32>, %c: memref<8xf32>) {
  // expected-remark @below {{'math.exp' has no vector form in streaming mode}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]}
      ins(%a : memref<8xf32>) outs(%c : memref<8xf32>) {
  ^bb0(%x: f32, %old: f32):
    %e = math.exp %x : f32
    linalg.yield %e : f32
  }
  return
}

func.func @product(%a: memref<8xf32>, %c: memref<f32>) {
  // expected-remark @below {{SVE has no such reduction}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
                  iterator_types = ["reduction"]}
      ins(%a : memref<8xf32>) outs(%c : memref<f32>) {
  ^bb0(%x: f32, %old: f32):
    %p = arith.mulf %x, %old : f32
    linalg.yield %p : f32
  }
  return
}

func.func @booleans(%a: memref<8xi1>, %c: memref<8xi1>) {
  // expected-remark @below {{SVE has no vectors of the elements of operand 0}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]}
      ins(%a : memref<8xi1>) outs(%c : memref<8xi1>) {
  ^bb0(%x: i1, %old: i1):
    linalg.yield %x : i1
  }
  return
}

func.func @side_effect(%a: memref<8xf32>, %c: memref<8xf32>) {
  // expected-remark @below {{'memref.store' has a region or touches memory}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]}
      ins(%a : memref<8xf32>) outs(%c : memref<8xf32>) {
  ^bb0(%x: f32, %old: f32):
    %i = linalg.index 0 : index
    memref.store %old, %a[%i] : memref<8xf32>
    linalg.yield %x : f32
  }
  return
}
