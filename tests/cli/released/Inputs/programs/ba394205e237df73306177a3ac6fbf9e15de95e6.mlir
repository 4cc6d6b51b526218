module {
  func.func @kernel(%arg0: tensor<15x15xi8>, %arg1: tensor<15x15xi32>, %arg2: tensor<15x15xi32>, %arg3: i32, %arg4: tensor<15x19xi32>, %arg5: tensor<15x19xi32>, %arg6: index, %arg7: index, %arg8: tensor<?xi32>, %arg9: index) -> (tensor<15x15xi32>, tensor<15x19xi32>, tensor<?xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c15 = arith.constant 15 : index
    %c4 = arith.constant 4 : index
    %c3_i32 = arith.constant 3 : i32
    %c19 = arith.constant 19 : index
    %c5 = arith.constant 5 : index
    %c0_i32 = arith.constant 0 : i32
    %c7_i32 = arith.constant 7 : i32
    %c11_i32 = arith.constant 11 : i32
    %0 = tensor.empty() : tensor<15x15xi32>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<15x15xi32>) outs(%0 : tensor<15x15xi32>) {
    ^bb0(%in: i32, %out: i32):
      %12 = math.absi %in : i32
      linalg.yield %12 : i32
    } -> tensor<15x15xi32>
    %2 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0, %arg0 : tensor<15x15xi8>, tensor<15x15xi8>) outs(%1 : tensor<15x15xi32>) -> tensor<15x15xi32>
    %3 = tensor.empty() : tensor<15x15xi32>
    %4 = linalg.fill ins(%c1_i32 : i32) outs(%3 : tensor<15x15xi32>) -> tensor<15x15xi32>
    %5 = scf.for %arg10 = %c0 to %c15 step %c4 iter_args(%arg11 = %4) -> (tensor<15x15xi32>) {
      %12 = affine.min affine_map<(d0) -> (-d0 + 15, 4)>(%arg10)
      %extracted_slice = tensor.extract_slice %2[%arg10, 0] [%12, 15] [1, 1] : tensor<15x15xi32> to tensor<?x15xi32>
      %extracted_slice_1 = tensor.extract_slice %arg2[%arg10, 0] [%12, 15] [1, 1] : tensor<15x15xi32> to tensor<?x15xi32>
      %13 = scf.for %arg12 = %c0 to %c2 step %c1 iter_args(%arg13 = %arg11) -> (tensor<15x15xi32>) {
        %14 = affine.apply affine_map<(d0) -> ((-d0 + 15) ceildiv 2)>(%arg12)
        %extracted_slice_2 = tensor.extract_slice %extracted_slice_1[0, %arg12] [%12, %14] [1, 2] : tensor<?x15xi32> to tensor<?x?xi32>
        %extracted_slice_3 = tensor.extract_slice %arg13[0, %arg12] [15, %14] [1, 2] : tensor<15x15xi32> to tensor<15x?xi32>
        %15 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%extracted_slice, %extracted_slice_2 : tensor<?x15xi32>, tensor<?x?xi32>) outs(%extracted_slice_3 : tensor<15x?xi32>) -> tensor<15x?xi32>
        %inserted_slice = tensor.insert_slice %15 into %arg13[0, %arg12] [15, %14] [1, 2] : tensor<15x?xi32> into tensor<15x15xi32>
        scf.yield %inserted_slice : tensor<15x15xi32>
      }
      scf.yield %13 : tensor<15x15xi32>
    }
    %6 = tensor.empty() : tensor<15x15xi32>
    %mapped = linalg.map ins(%5 : tensor<15x15xi32>) outs(%6 : tensor<15x15xi32>)
      (%in: i32, %init: i32) {
        %12 = arith.xori %in, %arg3 : i32
        %13 = arith.shrsi %12, %c3_i32 : i32
        linalg.yield %13 : i32
      }
    %7 = scf.forall (%arg10) = (0) to (15) step (5) shared_outs(%arg11 = %arg5) -> (tensor<15x19xi32>) {
      %extracted_slice = tensor.extract_slice %mapped[%arg10, 0] [5, 15] [1, 1] : tensor<15x15xi32> to tensor<5x15xi32>
      %extracted_slice_1 = tensor.extract_slice %arg4[0, 0] [15, 19] [1, 1] : tensor<15x19xi32> to tensor<15x19xi32>
      %extracted_slice_2 = tensor.extract_slice %arg11[%arg10, 0] [5, 19] [1, 1] : tensor<15x19xi32> to tensor<5x19xi32>
      %12 = scf.for %arg12 = %c0 to %c19 step %c5 iter_args(%arg13 = %extracted_slice_2) -> (tensor<5x19xi32>) {
        %13 = affine.min affine_map<(d0) -> (-d0 + 19, 5)>(%arg12)
        %extracted_slice_3 = tensor.extract_slice %extracted_slice_1[0, %arg12] [15, %13] [1, 1] : tensor<15x19xi32> to tensor<15x?xi32>
        %extracted_slice_4 = tensor.extract_slice %arg13[0, %arg12] [5, %13] [1, 1] : tensor<5x19xi32> to tensor<5x?xi32>
        %14 = scf.for %arg14 = %c0 to %c2 step %c1 iter_args(%arg15 = %extracted_slice_4) -> (tensor<5x?xi32>) {
          %16 = linalg.matmul ins(%extracted_slice, %extracted_slice_3 : tensor<5x15xi32>, tensor<15x?xi32>) outs(%arg15 : tensor<5x?xi32>) -> tensor<5x?xi32>
          scf.yield %16 : tensor<5x?xi32>
        }
        %extracted_slice_5 = tensor.extract_slice %arg13[0, 0] [5, %13] [1, 1] : tensor<5x19xi32> to tensor<5x?xi32>
        %15 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_5 : tensor<5x?xi32>) outs(%14 : tensor<5x?xi32>) {
        ^bb0(%in: i32, %out: i32):
          %16 = arith.maxsi %in, %out : i32
          linalg.yield %16 : i32
        } -> tensor<5x?xi32>
        %inserted_slice = tensor.insert_slice %15 into %arg13[0, %arg12] [5, %13] [1, 1] : tensor<5x?xi32> into tensor<5x19xi32>
        scf.yield %inserted_slice : tensor<5x19xi32>
      }
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %12 into %arg11[%arg10, 0] [5, 19] [1, 1] : tensor<5x19xi32> into tensor<15x19xi32>
      }
    }
    %8 = tensor.empty() : tensor<15x19xi32>
    %mapped_0 = linalg.map ins(%7 : tensor<15x19xi32>) outs(%8 : tensor<15x19xi32>)
      (%in: i32, %init: i32) {
        %12 = arith.subi %c0_i32, %in : i32
        linalg.yield %12 : i32
      }
    %9 = tensor.empty(%arg7) : tensor<?x8xi32>
    %10 = linalg.fill ins(%c7_i32 : i32) outs(%9 : tensor<?x8xi32>) -> tensor<?x8xi32>
    %11 = scf.for %arg10 = %c0 to %arg9 step %c1 iter_args(%arg11 = %arg8) -> (tensor<?xi32>) {
      %12 = arith.addi %arg6, %arg10 : index
      %13 = vector.transfer_read %10[%arg10, %c0], %c0_i32 {in_bounds = [true]} : tensor<?x8xi32>, vector<8xi32>
      %14 = vector.transfer_read %arg11[%12], %c11_i32 {in_bounds = [true]} : tensor<?xi32>, vector<8xi32>
      %15 = arith.addi %14, %13 : vector<8xi32>
      %16 = vector.shuffle %15, %15 [1, 2, 3, 4, 5, 6, 7, 0] : vector<8xi32>, vector<8xi32>
      %17 = vector.transfer_write %16, %arg11[%12] {in_bounds = [true]} : vector<8xi32>, tensor<?xi32>
      scf.yield %17 : tensor<?xi32>
    }
    return %5, %mapped_0, %11 : tensor<15x15xi32>, tensor<15x19xi32>, tensor<?xi32>
  }
}
