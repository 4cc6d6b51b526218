// RUN: not tilefuzz-opt %s --tilefuzz-hoist-buffers=alignment=48 2>&1 | FileCheck %s --check-prefix=POWER
// RUN: not tilefuzz-opt %s --tilefuzz-hoist-buffers=alignment=-8 2>&1 | FileCheck %s --check-prefix=SIGN

// POWER: error: tilefuzz-hoist-buffers: alignment must be {{.*}}, not 48
// SIGN: error: tilefuzz-hoist-buffers: alignment must be {{.*}}, not -8
