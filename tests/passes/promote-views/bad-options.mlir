// RUN: not tilefuzz-opt %s --tilefuzz-promote-views=memory-space=shared 2>&1 | FileCheck %s --check-prefix=NAME
// RUN: not tilefuzz-opt %s --tilefuzz-promote-views=memory-space=-1 2>&1 | FileCheck %s --check-prefix=SIGN

// NAME: error: tilefuzz-promote-views: memory-space must be {{.*}}, not 'shared'
// SIGN: error: tilefuzz-promote-views: memory-space must be {{.*}}, not '-1'
