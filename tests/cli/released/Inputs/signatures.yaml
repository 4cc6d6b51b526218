format: 1
issues:
  - id: mine
    reason: Listed by its signature.
    signature: "mismatch | one-shot-bufferize | insert-into-invariant loop"
