// RUN: not tilefuzz-opt %s --tilefuzz-fuse-buffers=tile-sizes=4,-1 2>&1 | FileCheck %s --check-prefix=SIZES
// RUN: not tilefuzz-opt %s --tilefuzz-fuse-buffers=loop-type=while 2>&1 | FileCheck %s --check-prefix=LOOP

// SIZES: error: tilefuzz-fuse-buffers: tile-sizes must not be negative
// LOOP: error: tilefuzz-fuse-buffers: loop-type must be 'parallel' or 'for', not 'while'
