module {
  func.func @kernel(%arg0: memref<?x4x3xf32>, %arg1: memref<3x?x?xf32>, %arg2: memref<3x?x?xf32>, %arg3: f32, %arg4: memref<3x?x?xf32>, %arg5: index, %arg6: memref<?x16xf32>, %arg7: memref<?xf32>, %arg8: index, %arg9: memref<?x4xf32>, %arg10: memref<?xf32>) {
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant dense<3.000000e+01> : vector<4x3xf32>
    %cst_1 = arith.constant dense<-3.000000e+01> : vector<4x3xf32>
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %c5 = arith.constant 5 : index
    %0 = vector.create_mask %c4, %c3 : vector<4x3xi1>
    %1 = vector.create_mask %c3, %c3 : vector<4x3xi1>
    scf.for %arg11 = %c0 to %c3 step %c1 {
      scf.for %arg12 = %c0 to %c2 step %c1 {
        %3 = vector.transfer_read %arg0[%arg12, %c0, %c0], %cst {in_bounds = [true, true]} : memref<?x4x3xf32>, vector<4x3xf32>
        %4 = vector.transfer_read %arg1[%arg11, %c2, %c0], %cst, %0 {in_bounds = [true, true]} : memref<3x?x?xf32>, vector<4x3xf32>
        %5 = arith.addf %4, %3 : vector<4x3xf32>
        %6 = vector.shuffle %5, %5 [1, 2, 3, 0] : vector<4x3xf32>, vector<4x3xf32>
        %cast = memref.cast %arg1 : memref<3x?x?xf32> to memref<?x?x?xf32>
        %7 = vector.transfer_read %cast[%c2, %c2, %c0], %cst : memref<?x?x?xf32>, vector<4x3xf32>
        %8 = arith.minimumf %7, %cst_0 : vector<4x3xf32>
        %9 = arith.maximumf %8, %cst_1 : vector<4x3xf32>
        %10 = arith.addf %6, %9 : vector<4x3xf32>
        %11 = arith.addi %c0, %c1 : index
        vector.transfer_write %10, %arg1[%arg11, %c2, %11], %1 {in_bounds = [true, true]} : vector<4x3xf32>, memref<3x?x?xf32>
        %subview_2 = memref.subview %arg1[%c2, %c6, %c0] [1, 1, 1] [1, 1, 1] : memref<3x?x?xf32> to memref<1x1x1xf32, strided<[?, ?, 1], offset: ?>>
        %subview_3 = memref.subview %arg1[%c2, %c3, %c1] [1, 1, 1] [1, 1, 1] : memref<3x?x?xf32> to memref<1x1x1xf32, strided<[?, ?, 1], offset: ?>>
        memref.copy %subview_2, %subview_3 : memref<1x1x1xf32, strided<[?, ?, 1], offset: ?>> to memref<1x1x1xf32, strided<[?, ?, 1], offset: ?>>
      }
    }
    linalg.fill ins(%arg3 : f32) outs(%arg4 : memref<3x?x?xf32>)
    linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%arg2, %arg1 : memref<3x?x?xf32>, memref<3x?x?xf32>) outs(%arg4 : memref<3x?x?xf32>)
    %2 = vector.create_mask %arg8 : vector<16xi1>
    %subview = memref.subview %arg7[%arg5] [16] [1] : memref<?xf32> to memref<16xf32, strided<[1], offset: ?>>
    scf.for %arg11 = %c0 to %c3 step %c1 {
      %3 = vector.transfer_read %arg6[%arg11, %c0], %cst {in_bounds = [true]} : memref<?x16xf32>, vector<16xf32>
      %4 = vector.transfer_read %subview[%c0], %cst, %2 {in_bounds = [true]} : memref<16xf32, strided<[1], offset: ?>>, vector<16xf32>
      %5 = arith.addf %4, %3 : vector<16xf32>
      %6 = vector.shuffle %5, %5 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0] : vector<16xf32>, vector<16xf32>
      vector.transfer_write %6, %subview[%c0], %2 {in_bounds = [true]} : vector<16xf32>, memref<16xf32, strided<[1], offset: ?>>
    }
    scf.for %arg11 = %c0 to %c5 step %c1 {
      %3 = vector.transfer_read %arg9[%arg11, %c0], %cst {in_bounds = [true]} : memref<?x4xf32>, vector<4xf32>
      %4 = vector.transfer_read %arg10[%c0], %cst {in_bounds = [true]} : memref<?xf32>, vector<4xf32>
      %5 = arith.addf %4, %3 : vector<4xf32>
      %6 = vector.shuffle %5, %5 [1, 2, 3, 0] : vector<4xf32>, vector<4xf32>
      vector.transfer_write %6, %arg10[%c0] {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
    }
    return
  }
}
