module {
  func.func @kernel(%arg0: memref<?x?xf32>, %arg1: memref<7x?xf32>, %arg2: memref<?x?xf32>, %arg3: memref<?x?xf32>, %arg4: memref<?xf32>, %arg5: memref<?xf32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -1.300000e+01 : f32
    %c31_i32 = arith.constant 31 : i32
    %c2 = arith.constant 2 : index
    %dim = memref.dim %arg0, %c1 : memref<?x?xf32>
    %alloc = memref.alloc(%dim) : memref<?xf32>
    linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0, %arg1 : memref<?x?xf32>, memref<7x?xf32>) outs(%arg2 : memref<?x?xf32>)
    linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg4 : memref<?xf32>) outs(%alloc : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.negf %in : f32
      linalg.yield %0 : f32
    }
    scf.for %arg6 = %c0 to %c2 step %c1 {
      %0 = vector.transfer_read %arg3[%arg6, %c0], %cst {in_bounds = [true]} : memref<?x?xf32>, vector<3xf32>
      %1 = vector.transfer_read %alloc[%c0], %cst_0 {in_bounds = [true]} : memref<?xf32>, vector<3xf32>
      %2 = arith.addf %1, %0 : vector<3xf32>
      %3 = vector.reduction <add>, %1 : vector<3xf32> into f32
      %4 = arith.fptosi %3 : f32 to i32
      %5 = arith.remsi %4, %c31_i32 : i32
      %6 = arith.sitofp %5 : i32 to f32
      %7 = vector.broadcast %6 : f32 to vector<3xf32>
      %8 = arith.addf %2, %7 : vector<3xf32>
      vector.transfer_write %8, %alloc[%c0] {in_bounds = [true]} : vector<3xf32>, memref<?xf32>
    }
    memref.copy %alloc, %arg5 : memref<?xf32> to memref<?xf32>
    memref.dealloc %alloc : memref<?xf32>
    return
  }
}
