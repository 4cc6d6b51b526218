func.func @leak(%x: f32) -> f32 {
  %buffer = memref.alloc() : memref<f32>
  memref.store %x, %buffer[] : memref<f32>
  %y = memref.load %buffer[] : memref<f32>
  memref.dealloc %buffer : memref<f32>
  return %y : f32
}
