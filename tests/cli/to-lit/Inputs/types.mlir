// Every kind of argument and result, in functions whose names are taken.
func.func @main(%strided: memref<?x3xf16, strided<[?, 2], offset: ?>>, %t: tensor<?xbf16>,
                %bits: memref<3xi1>, %none: tensor<2x0xi8>, %v: vector<2x2xi16>, %i: index,
                %point: tensor<f64>, %x: f32)
    -> (tensor<?xbf16>, tensor<2x0xi8>, vector<2x2xi16>, index, tensor<f64>, f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %negative = arith.constant -0.0 : f32
  %nan = arith.divf %zero, %zero : f32
  %infinity = arith.divf %x, %zero : f32
  %inexact = call @erff(%x) : (f32) -> f32
  return %t, %none, %v, %i, %point, %negative, %nan, %infinity, %inexact
      : tensor<?xbf16>, tensor<2x0xi8>, vector<2x2xi16>, index, tensor<f64>, f32, f32, f32, f32
}

func.func private @erff(%x: f32) -> f32 {
  %y = math.tanh %x : f32
  return %y : f32
}
