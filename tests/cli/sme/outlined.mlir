// A function that takes a scalable vector is inlined, affine ops and all, since
// the call would trap when VL differs from SVL.
// RUN: tilefuzz check %s --entry=kernel --pipeline='' --svl=128 --vl=256 | FileCheck %s
// CHECK: @kernel: pass

func.func @fill(%out: memref<64xf32>, %lanes: vector<[4]xf32>, %row: index) {
  %at = affine.apply affine_map<()[row] -> (row * 16)>()[%row]
  vector.transfer_write %lanes, %out[%at] : vector<[4]xf32>, memref<64xf32>
  return
}

func.func @kernel(%out: memref<64xf32>, %value: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %lanes = vector.broadcast %value : f32 to vector<[4]xf32>
  scf.for %row = %c0 to %c3 step %c1 {
    func.call @fill(%out, %lanes, %row) : (memref<64xf32>, vector<[4]xf32>, index) -> ()
  }
  return
}
