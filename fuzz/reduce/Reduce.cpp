#include "fuzz/reduce/Reduce.h"

tilefuzz::Reduction tilefuzz::reduce(const Case &failing,
                                     const Judgement &finding, const Judge &,
                                     const ReduceOptions &) {
  return {failing.clone(), finding};
}
